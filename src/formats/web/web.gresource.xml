<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/web">
    <file>page.html</file>
    <file>page.css</file>
    <file>bytes.js</file>
    <file>controls.js</file>
    <file>machine.js</file>
    <file>page.js</file>
    <file>player.js</file>
    <file>recorder.js</file>
    <file>saves.js</file>
    <file>speaker.js</file>
    <file>television.js</file>
  </gresource>
</gresources>
