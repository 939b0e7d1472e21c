<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/a5200">
    <file>firmware.rom</file>
    <file alias="listener.bin">runtime/listener.bin</file>
    <file alias="lettering.json">runtime/lettering.json</file>
  </gresource>
</gresources>
