<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool">
    <file alias="zx81/emulator.wasm" compressed="true">zx81.wasm</file>
    <file alias="a5200/emulator.wasm" compressed="true">a5200.wasm</file>
  </gresource>
</gresources>
