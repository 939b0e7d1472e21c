app_sources += files(
  'option-row.c',
  'picker.c',
  'record-field.c',
  'record-form.c',
  'reference-picker.c',
  'text-field.c',
  'tune-fields.c',
  'user-list.c',
  'value-picker.c',
)
