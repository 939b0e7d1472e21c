<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/zx81">
    <file>firmware.rom</file>
    <file>listener.bin</file>
  </gresource>
</gresources>
