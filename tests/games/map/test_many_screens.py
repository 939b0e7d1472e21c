"""How much of a map a cartridge holds."""
import maps

FRAMES_APART = 24


def test_ninety_screens_fit_one_cartridge(cli, tmp_path):
    screens = list(maps.screens(90))
    assert len({str(rows) for rows in screens}) == 90
    maps.write_project(cli, tmp_path / "game.tilespool", screens)
    cli("export", "game.tilespool", "-o", "game.a52")
    print(cli("check", "game.tilespool").stdout)

    (tmp_path / "keys").write_text("".join(
        f"{FRAMES_APART * n}-{FRAMES_APART * n + 2} TOP\n" for n in range(1, 90)))
    cli("run", "game.a52", "--strict", "--input", "keys", "--frames", 91 * FRAMES_APART,
        "--save-ram", "ram")
    used = sorted({tile for rows in screens for row in rows for tile in row})
    assert bytes(used.index(tile) for row in screens[-1] for tile in row) in \
        (tmp_path / "ram").read_bytes()
