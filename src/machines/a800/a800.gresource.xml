<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/a800">
    <file>firmware.rom</file>
  </gresource>
</gresources>
