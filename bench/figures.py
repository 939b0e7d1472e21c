"""Prints a figure beside its target."""


def report(what: str, value: float, target: float, unit: str, note: str,
           more_is_better: bool = False) -> bool:
    met = value >= target if more_is_better else value <= target
    print(f"{what:44}{value:7.1f} {unit:3}  at {'least' if more_is_better else 'most':5} "
          f"{target:6.1f}  {'met' if met else 'MISSED':6}  {note}", flush=True)
    return met
