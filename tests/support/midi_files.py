"""Writes small MIDI files."""
import struct

TICKS = 96  # in a beat
END = b"\0\xFF\x2F\0"


def quantity(number):
    groups = [number >> shift & 0x7F for shift in (21, 14, 7, 0) if number >> shift or not shift]
    return bytes(0x80 | group for group in groups[:-1]) + bytes(groups[-1:])


def meta(kind, data, wait=0):
    return quantity(wait) + bytes([0xFF, kind]) + quantity(len(data)) + data


def notes(pitches, ticks=TICKS, channel=0):
    """One after another. A tuple of pitches is a chord."""
    events = b""
    for chord in (pitch if isinstance(pitch, tuple) else (pitch,) for pitch in pitches):
        events += b"".join(bytes([0, 0x90 | channel, pitch, 100]) for pitch in chord)
        events += b"".join(quantity(0 if index else ticks) + bytes([0x80 | channel, pitch, 0])
                           for index, pitch in enumerate(chord))
    return events


def midi(*tracks, kind=1, division=TICKS):
    return b"MThd" + struct.pack(">IHHH", 6, kind, len(tracks), division) + b"".join(
        b"MTrk" + struct.pack(">I", len(track + END)) + track + END for track in tracks)
