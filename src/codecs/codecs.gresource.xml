<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/codecs">
    <file>raw-z80.bin</file>
    <file>raw-z80-moved.bin</file>
    <file>raw-6502.bin</file>
    <file>raw-6502-moved.bin</file>
    <file>rle-z80.bin</file>
    <file>rle-z80-moved.bin</file>
    <file>rle-6502.bin</file>
    <file>rle-6502-moved.bin</file>
    <file>zx0-z80.bin</file>
    <file>zx0-z80-moved.bin</file>
    <file>zx0-6502.bin</file>
    <file>zx0-6502-moved.bin</file>
    <file>model-z80.bin</file>
    <file>model-z80-moved.bin</file>
    <file>model-6502.bin</file>
    <file>model-6502-moved.bin</file>
  </gresource>
</gresources>
