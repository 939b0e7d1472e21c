<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/ui">
    <file preprocess="xml-stripblanks">art-window.ui</file>
    <file preprocess="xml-stripblanks">activity.ui</file>
    <file preprocess="xml-stripblanks">band-gutter.ui</file>
    <file preprocess="xml-stripblanks">band-popover.ui</file>
    <file preprocess="xml-stripblanks">banner.ui</file>
    <file preprocess="xml-stripblanks">belongings-form.ui</file>
    <file preprocess="xml-stripblanks">canvas.ui</file>
    <file preprocess="xml-stripblanks">cell-switcher.ui</file>
    <file preprocess="xml-stripblanks">collection-page.ui</file>
    <file preprocess="xml-stripblanks">collection-window.ui</file>
    <file preprocess="xml-stripblanks">dead-end-list.ui</file>
    <file preprocess="xml-stripblanks">definition-window.ui</file>
    <file preprocess="xml-stripblanks">difficulty-dialog.ui</file>
    <file preprocess="xml-stripblanks">effect-page.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">find-dialog.ui</file>
    <file preprocess="xml-stripblanks">import-dialog.ui</file>
    <file preprocess="xml-stripblanks">level-list.ui</file>
    <file preprocess="xml-stripblanks">level-row.ui</file>
    <file preprocess="xml-stripblanks">list-inspector.ui</file>
    <file preprocess="xml-stripblanks">main-window.ui</file>
    <file preprocess="xml-stripblanks">load-bar.ui</file>
    <file preprocess="xml-stripblanks">memory-bar.ui</file>
    <file preprocess="xml-stripblanks">place-button.ui</file>
    <file preprocess="xml-stripblanks">preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">tape-dialog.ui</file>
    <file preprocess="xml-stripblanks">memory-view.ui</file>
    <file preprocess="xml-stripblanks">map-view.ui</file>
    <file preprocess="xml-stripblanks">music-window.ui</file>
    <file preprocess="xml-stripblanks">palette.ui</file>
    <file preprocess="xml-stripblanks">picker.ui</file>
    <file preprocess="xml-stripblanks">record-field.ui</file>
    <file preprocess="xml-stripblanks">record-form.ui</file>
    <file preprocess="xml-stripblanks">room-form.ui</file>
    <file preprocess="xml-stripblanks">preview.ui</file>
    <file preprocess="xml-stripblanks">problem-list.ui</file>
    <file preprocess="xml-stripblanks">program-dialog.ui</file>
    <file preprocess="xml-stripblanks">replace-dialog.ui</file>
    <file preprocess="xml-stripblanks">fault-button.ui</file>
    <file preprocess="xml-stripblanks">screen.ui</file>
    <file preprocess="xml-stripblanks">settings-dialog.ui</file>
    <file preprocess="xml-stripblanks">shape-dialog.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">stamp-shelf.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">terrain-window.ui</file>
    <file preprocess="xml-stripblanks">text-field.ui</file>
    <file preprocess="xml-stripblanks">thing-panel.ui</file>
    <file preprocess="xml-stripblanks">tool-bar.ui</file>
    <file preprocess="xml-stripblanks">tune-page.ui</file>
    <file preprocess="xml-stripblanks">user-list.ui</file>
    <file preprocess="xml-stripblanks">verdict-card.ui</file>
    <file preprocess="xml-stripblanks">voice-bar.ui</file>
    <file preprocess="xml-stripblanks">welcome-page.ui</file>
    <file preprocess="xml-stripblanks">wording-page.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/app/tilespool/ui/icons/scalable/actions">
    <file>stamp-symbolic.svg</file>
    <file>across-rooms-symbolic.svg</file>
    <file>sidebar-symbolic.svg</file>
    <file>tool-brush-symbolic.svg</file>
    <file>tool-eraser-symbolic.svg</file>
    <file>tool-line-symbolic.svg</file>
    <file>tool-rectangle-symbolic.svg</file>
    <file>tool-outline-symbolic.svg</file>
    <file>tool-fill-symbolic.svg</file>
    <file>tool-pick-symbolic.svg</file>
    <file>tool-select-symbolic.svg</file>
    <file>bag-full-symbolic.svg</file>
    <file>bag-symbolic.svg</file>
    <file>door-symbolic.svg</file>
    <file>mirror-left-right-symbolic.svg</file>
    <file>mirror-up-down-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/tilespool/ui/icons/scalable/apps">
    <file>app.tilespool.Tilespool.svg</file>
  </gresource>
</gresources>
