<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/zx81/fast">
    <file>loader.p</file>
  </gresource>
</gresources>
