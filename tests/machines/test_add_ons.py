"""The ZX81's add-ons, by way of `run --add-ons`, and as ZEsarUX has them."""
import array
import wave

import pytest
from PIL import Image

import zesarux
from programs import PROGRAMS, assemble_cartridge, assemble_tape, tape_of_code
from zesarux import colour_numbers

RESULTS = 0x7000
FIRMWARE = "src/machines/zx81/firmware.rom"
BLACK, WHITE = 0, 15
TEXT_AREA = (16, 12, 16 + 256, 12 + 192)
AY_CLOCK = 1625000
RATE = 48000


@pytest.fixture
def run(cli, tmp_path):
    """Runs a program about which strict mode must be silent. What it leaves is in tmp_path."""
    def run(tape, add_ons, *options, frames=20):
        assert cli("run", tape, "--add-ons", add_ons, "--strict", "--frames", frames, "--png",
                   "screen.png", "--save-ram", "ram", "--wav", "sound.wav", *options).stderr == ""
        return Image.open(tmp_path / "screen.png").convert("RGB")
    return run


@pytest.fixture
def results(run, tmp_path):
    """Runs code, and returns each value of A at which it said `note`."""
    def results(code, add_ons, *options):
        noted = code.replace("note", "ld (de),a|inc de")
        run(tape_of_code(tmp_path, f"ld de,{RESULTS}|{noted}|jr $"), add_ons, *options)
        return list((tmp_path / "ram").read_bytes()[RESULTS - 0x4000:][:code.count("note")])
    return results


# Pictures

def scattered(address):
    """What add-ons.asm fills its tables with."""
    high, low = divmod(address, 256)
    times_five = low * 5 % 256
    return (((times_five << 1 | times_five >> 7) ^ low) + high) % 256


def build_probe(folder, **settings):
    return assemble_tape(folder, PROGRAMS / "add-ons.asm",
                         *(f"{name}={value}" for name, value in settings.items()))


def probe_picture(folder, rom, CHROMA=None, GLYPHS=None, BITMAP=None):
    """The text area that the probe in `folder` should show."""
    labels = dict(line.split()[::2] for line in (folder / "symbols").read_text().splitlines())
    page, font = int(labels["page"].rstrip("H"), 16), rom.read_bytes()[0x1E00:]
    colours = []
    for y in range(192):
        for column in range(32):
            number = (y // 8 * 32 + column) % 128
            among_64, among_128 = number % 64 * 8 + y % 8, number * 8 + y % 8
            if BITMAP:
                pixels = scattered(BITMAP + y * 32 + column)
            elif GLYPHS:
                pixels = scattered(GLYPHS // 2 * 512 + (among_128 if GLYPHS % 2 else among_64))
            else:
                pixels = font[among_64]
            if number >= 64 and not BITMAP:
                pixels ^= 0xFF
            paper, ink = WHITE, BLACK
            if CHROMA:
                cell = page + 1 + y // 8 * 33 + column
                address = cell + 0x8000 if CHROMA & 0x10 else 0xC000 + among_128
                paper, ink = divmod(scattered(address), 16)
            colours += [ink if pixels << x & 0x80 else paper for x in range(8)]
    return [BLACK if colour == 8 else colour for colour in colours]


PICTURES = [
    ("chroma", {"CHROMA": 0x21}), ("chroma", {"CHROMA": 0x3A}),
    ("udg", {"GLYPHS": 0x30}), ("udg", {"GLYPHS": 0x31}), ("udg", {"GLYPHS": 0x21}),
    ("chroma,udg", {"CHROMA": 0x26, "GLYPHS": 0x31}),
    ("chroma,udg", {"CHROMA": 0x34, "GLYPHS": 0x30}),
    ("wrx", {"BITMAP": 0x6000}), ("wrx", {"BITMAP": 0x2000})]


@pytest.mark.parametrize("needed, settings", PICTURES, ids=str)
def test_picture_with_what_it_needs_and_with_everything(run, build, tmp_path, needed, settings):
    tape = build_probe(tmp_path, **settings)
    picture = run(tape, needed, frames=50)
    assert colour_numbers(picture.crop(TEXT_AREA)) == probe_picture(tmp_path, build / FIRMWARE,
                                                                    **settings)
    assert run(tape, "all", frames=50) == picture
    picture.paste(picture.getpixel((0, 0)), TEXT_AREA)
    assert set(colour_numbers(picture)) == {settings.get("CHROMA", WHITE) % 16}


@pytest.mark.parametrize("add_ons, port", [("none", 0x21), ("udg,ay,joystick,wrx", 0x21),
                                           ("chroma", 0x01)])
def test_picture_without_colour(run, build, tmp_path, add_ons, port):
    picture = run(build_probe(tmp_path, CHROMA=port), add_ons)
    assert colour_numbers(picture.crop(TEXT_AREA)) == probe_picture(tmp_path, build / FIRMWARE)
    assert picture.getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize("add_ons", ["joystick", "joystick,chroma", "wrx"])
def test_game_may_ask_whether_its_characters_show(run, tmp_path, add_ons):
    tape = build_probe(tmp_path, GLYPHS=0x31)
    assert run(tape, add_ons) != run(tape, "udg")


def test_characters_drawn_without_interrupts_are_no_bitmap(run, cli, tmp_path):
    tape = build_probe(tmp_path, BITMAP=0x2000, ARX=1)
    assert run(tape, "all", frames=50) == run(tape, "udg", frames=50) != run(tape, "wrx", frames=50)
    assert "the UDG add-on" in cli("run", tape, "--frames", 50).stderr


def test_jump_in_the_echo_works_beside_a_chroma_but_is_reported(run, cli, tmp_path):
    wanted = run(build_probe(tmp_path, BITMAP=0x6000), "wrx", frames=50)
    tape = build_probe(tmp_path, BITMAP=0x6000, JUMP=1)
    assert "never written" in cli("run", tape, "--add-ons", "all", "--frames", 50, "--strict",
                                  "--png", "jump.png", status=1).stderr
    assert Image.open(tmp_path / "jump.png").convert("RGB") == wanted


# Memory and ports

@pytest.mark.parametrize("add_ons, has_ram", [("none", False), ("chroma,ay", False), ("udg", True),
                                              ("joystick", True), ("wrx", True)])
def test_game_may_probe_for_low_ram(results, add_ons, has_ram):
    probe = "ld (hl),55h|ld a,(hl)|note|ld (hl),0AAh|ld a,(hl)|note"
    found = results(f"ld hl,2000h|{probe}|ld hl,3FFFh|{probe}", add_ons)
    assert (found[:2] == [0x55, 0xAA], found[2:] == [0x55, 0xAA]) == (has_ram, has_ram)


@pytest.mark.parametrize("add_ons, wanted", [("udg", [1, 3]), ("chroma,joystick", [1, 2]),
                                             ("chroma,udg", [3, 2])])
def test_what_f100_is_the_same_as(results, add_ons, wanted):
    assert results("ld a,1|ld (3100h),a|inc a|ld (7100h),a|inc a|ld (0F100h),a|"
                   "ld a,(3100h)|note|ld a,(7100h)|note", add_ons) == wanted


def test_code_runs_in_low_ram_and_calls_the_rom(results):
    assert results("push de|ld hl,routine|ld de,2000h|ld bc,6|ldir|call 2000h|pop de|note|jr $|"
                   "routine: call 02BBh|ld a,77|ret", "udg") == [77]


def test_added_ram_starts_as_noise(cli, tmp_path):
    tape = tape_of_code(tmp_path, f"ld de,{RESULTS}|ld hl,2000h|ld bc,64|ldir|"
                        "ld hl,0C000h|ld c,64|ldir|jr $")
    cli("run", tape, "--add-ons", "all", "--frames", 9, "--save-ram", "ram")
    copied = (tmp_path / "ram").read_bytes()[RESULTS - 0x4000:]
    assert len(set(copied[:64])) > 40 and len(set(copied[64:128])) > 40


def ask_zxpand(command):
    return f"ld bc,0E007h|ld a,{command}|out (c),a|ex (sp),hl|ex (sp),hl|in a,(c)|note"


@pytest.mark.parametrize("add_ons, wanted", [
    ("none", [0xFF, 0xFF, 0xFF]), ("CHROMA, Ay", [0xDF, 0xFF, 0xFF]),
    (" udg joystick ", [0xFF, 0xF0, 0x0F]), ("All", [0xDF, 0xF0, 0x0F])])
def test_detection(results, add_ons, wanted):
    code = f"ld bc,7FEFh|in a,(c)|note|{ask_zxpand(0xAA)}|{ask_zxpand(0x55)}"
    assert results(code, add_ons) == wanted


@pytest.mark.parametrize("keys, stick, keyboard", [
    ("STICK-UP", 0x80, 0), ("STICK-DOWN", 0x40, 0), ("STICK-LEFT", 0x20, 0),
    ("stick-right", 0x10, 0), ("STICK-FIRE+STICK-UP", 0x88, 0), ("B", 0, 0x10)])
def test_stick(results, tmp_path, keys, stick, keyboard):
    (tmp_path / "keys").write_text(f"1-20 {keys}")
    found = results(f"{ask_zxpand(0xA0)}|xor a|in a,(0FEh)|note", "joystick", "--input", "keys")
    assert [~found[0] & 0xF8, ~found[1] & 0x1F] == [stick, keyboard]


@pytest.mark.parametrize("add_ons, code, report", [
    ("chroma", "ld a,30h|ld i,a", "character RAM that this ZX81 lacks"),
    ("all", "ld a,40h|ld i,a", "register I"),
    ("udg", "ld a,30h|ld i,a", "RAM at 3000 was never written, but is part of the picture"),
    ("chroma", "ld bc,7FEFh|ld a,20h|out (c),a", "RAM at C000 was never written, but is part"),
    ("chroma", "ld bc,7FEFh|ld a,30h|out (c),a", "was never written, but is part"),
    ("joystick", "ld a,(2345h)", "RAM at 2345 was never written, but is read"),
    ("chroma", "ld a,(0C082h)", "RAM at C082 was never written, but is read"),
    ("udg", "call 2400h", "RAM at 2400 was never written"),
    ("udg", "ld hl,08C9h|ld (2001h),hl|ld a,h|ld (2000h),a|call 2000h", "2000 damages")])
def test_mistakes(cli, tmp_path, add_ons, code, report):
    tape = tape_of_code(tmp_path, f"{code}|jr $")
    assert report in cli("run", tape, "--add-ons", add_ons, "--strict", "--frames", 20,
                         status=1).stderr


def test_each_unwritten_table_is_reported_once(cli, tmp_path):
    tape = tape_of_code(tmp_path, "ld a,30h|ld i,a|ld bc,7FEFh|out (c),a|jr $")
    result = cli("run", tape, "--add-ons", "all", "--strict", "--frames", 20, status=1)
    assert result.stderr.count("never written") == 2


@pytest.mark.parametrize("address, add_ons", [(0x6000, "none"), (0x2000, "none"),
                                              (0x2000, "udg,joystick")])
def test_bitmap_is_told_to_use_wrx(cli, tmp_path, address, add_ons):
    tape = build_probe(tmp_path, BITMAP=address)
    assert "the WRX add-on" in cli("run", tape, "--add-ons", add_ons, "--frames", 50).stderr


# Sound

def ay_program(folder, registers, select=0xCF, write=0x0F):
    writes = [f"ld a,{number}|out ({select}),a|ld a,{value}|out ({write}),a"
              for number, value in registers.items()]
    return tape_of_code(folder, "|".join([*writes, "jr $"]))


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array.array("h", file.readframes(file.getnframes()))


@pytest.fixture
def listen(run, tmp_path):
    def listen(registers, add_ons="ay", frames=50, **ports):
        run(ay_program(tmp_path, registers, **ports), add_ons, frames=frames)
        return read_wav(tmp_path / "sound.wav")
    return listen


def pitch(samples, rate=RATE):
    """From the rises through the mean in the second half."""
    samples = samples[len(samples) // 2:]
    mean = sum(samples) / len(samples)
    rises = [i for i in range(1, len(samples)) if samples[i - 1] < mean <= samples[i]]
    return (len(rises) - 1) * rate / (rises[-1] - rises[0])


def loudness(samples):
    return (sum(sample * sample for sample in samples) / len(samples)) ** 0.5


def tone(channel, period, volume=15):
    return {2 * channel: period % 256, 2 * channel + 1: period // 256, 7: 0x3F ^ 1 << channel,
            8 + channel: volume}


@pytest.mark.parametrize("channel, period, ports", [
    (0, 231, {}), (1, 1000, {}), (2, 20, {"select": 0xDF, "write": 0x1F})])
def test_pitch(listen, channel, period, ports):
    assert pitch(listen(tone(channel, period), **ports)) == pytest.approx(
        AY_CLOCK / 16 / period, rel=0.001)


def test_volume(listen):
    full, less = (loudness(listen(tone(0, 231, volume))[RATE // 2:]) for volume in (15, 11))
    assert 4000 < full < 7000 and less == pytest.approx(full / 4, rel=0.02)
    chord = listen({**tone(0, 231), **tone(1, 231), **tone(2, 231), 7: 0x38})
    assert 15000 < max(map(abs, chord)) < 32767


def test_noise(listen):
    """A random bit rises once in four shifts."""
    assert pitch(listen({6: 31, 7: 0x37, 8: 15}, frames=150)) == pytest.approx(
        AY_CLOCK / 16 / 31 / 4, rel=0.1)


@pytest.mark.parametrize("shape, ramps", {
    0: r"\__", 3: r"\__", 4: "/__", 7: "/__", 8: "\\\\\\", 9: r"\__", 10: "\\/\\", 11: r"\^^",
    12: "///", 13: "/^^", 14: r"/\/", 15: "/__"}.items())
def test_envelope(listen, shape, ramps):
    period = 1024
    ramp = RATE * 256 * period // AY_CLOCK
    samples = listen({**tone(0, 50), 11: 0, 12: period // 256, 8: 16, 13: shape}, frames=30)
    start = next(i for i, sample in enumerate(samples) if sample)

    def is_loud(when):
        part = samples[start + int(when * ramp):][:48]
        return max(part) - min(part) > 3000

    drawings = {(False, False): "_", (False, True): "/", (True, False): "\\", (True, True): "^"}
    assert "".join(drawings[is_loud(n + 0.1), is_loud(n + 0.85)] for n in range(3)) == ramps


def test_silence_is_exact_and_as_long_as_sound(listen):
    length = len(listen(tone(0, 231)))
    assert length == pytest.approx(50 * RATE / 50.65, rel=0.02)
    for samples in (listen(tone(0, 231), "chroma,udg,joystick,wrx"), listen(tone(0, 231, 0)),
                    listen({**tone(0, 231, 0), 24: 15})):
        assert not any(samples) and len(samples) == pytest.approx(length, abs=1)


def test_sound_goes_on_without_a_picture(run, tmp_path):
    tape = tape_of_code(tmp_path, "out (0FDh),a|xor a|out (0CFh),a|ld a,231|out (0Fh),a|"
                        "ld a,7|out (0CFh),a|ld a,3Eh|out (0Fh),a|"
                        "ld a,8|out (0CFh),a|ld a,15|out (0Fh),a|jr $")
    run(tape, "ay")
    assert pitch(read_wav(tmp_path / "sound.wav")) == pytest.approx(440, abs=1)


# The outside judge

@pytest.mark.parametrize("add_ons, settings", [
    ("udg", {"GLYPHS": 0x31}), ("chroma,udg", {"CHROMA": 0x26, "GLYPHS": 0x30}),
    ("chroma,udg", {"CHROMA": 0x34, "GLYPHS": 0x31})], ids=str)
def test_picture_is_zesaruxs(run, tmp_path, add_ons, settings):
    """zesarux.py says why it cannot judge WRX, or colours by code with I = 31h."""
    tape = build_probe(tmp_path, **settings)
    theirs = zesarux.run(tape, 2, add_ons).colours
    assert colour_numbers(run(tape, add_ons, frames=50).crop(TEXT_AREA)) == theirs


def test_pitch_is_zesaruxs(listen, tmp_path):
    theirs = zesarux.run(ay_program(tmp_path, tone(1, 231)), 2, "ay").sound
    assert pitch(listen(tone(1, 231))) == pytest.approx(pitch(theirs, zesarux.SAMPLE_RATE),
                                                        rel=0.01)


def test_zxpand_answers_and_keys_are_zesaruxs(run, tmp_path):
    """The program waits for Q and then W, and shows the answers as characters."""
    questions = "|".join(ask_zxpand(command) for command in (0xAA, 0x55, 0xA0))
    show = "and 0BFh|inc de|ld (de),a"
    tape = tape_of_code(tmp_path, "q: ld a,0FBh|in a,(0FEh)|and 3|cp 2|jr nz,q|"
                        "w: ld a,0FBh|in a,(0FEh)|and 3|cp 1|jr nz,w|"
                        f"ld de,display|{questions.replace('note', show)}|jr $")
    theirs = zesarux.run(tape, 2, "joystick", keys=[(1, "Q", 0.2), (1.4, "W", 0.2)]).colours
    (tmp_path / "keys").write_text("5-8 Q\n12-15 W")
    ours = run(tape, "joystick", "--input", "keys", "--firmware",
               zesarux.program().with_name("zx81.rom"))
    assert colour_numbers(ours.crop(TEXT_AREA)) == theirs and BLACK in theirs


# The command

def test_wrong_calls(cli, tmp_path):
    tape = tape_of_code(tmp_path, "jr $")
    cartridge = assemble_cartridge(tmp_path, PROGRAMS / "colours.s")
    refusal = cli("run", tape, "--add-ons", "ay,colour", status=2).stderr
    assert "colour" in refusal and "chroma, ay, udg, joystick, wrx, all, none" in refusal
    assert "only for a ZX81" in cli("run", cartridge, "--add-ons", "ay", status=2).stderr
    assert "at most" in cli("run", tape, "--wav", "long.wav", "--frames", 10 ** 9, status=2).stderr
    assert not (tmp_path / "long.wav").exists()


def test_wav_of_a_cartridge(cli, tmp_path):
    cli("run", assemble_cartridge(tmp_path, PROGRAMS / "colours.s"), "--add-ons", "none",
        "--frames", 60, "--wav", "sound.wav")
    assert len(read_wav(tmp_path / "sound.wav")) == pytest.approx(RATE, rel=0.02)


def test_wav_replaces_no_input_or_project(cli, tmp_path):
    tape = tape_of_code(tmp_path, "jr $")
    cli("new", "runner", "-o", "game.tilespool")
    for path, status in (tape, 2), (tmp_path / "game.tilespool", 1):
        before = path.read_bytes()
        cli("run", tape, "--wav", path, status=status)
        assert path.read_bytes() == before
