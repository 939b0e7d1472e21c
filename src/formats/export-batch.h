/* Makes all of a project's named exports. */
#pragma once

#include "formats/exporter.h"
#include "project/document.h"

typedef struct {
    GPtrArray *files; /* of ExportFiles */
    GPtrArray *notes; /* of strings, each after its export's name */
    guint n_written;
} ExportBatch;

/* Writes nothing, so that one export that cannot be made leaves every file as it was. */
ExportBatch *export_batch_prepare (const Project *project, GError **error);
void export_batch_free (ExportBatch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ExportBatch, export_batch_free)

/* The files that must not be written unasked (see receipts.h), one on each line; or NULL. */
char *export_batch_dup_files_at_risk (Document *document);

/* Stops at the first file that cannot be written. Add the receipts even then. */
gboolean export_batch_write (ExportBatch *batch, GError **error);
void export_batch_add_receipts (const ExportBatch *batch, Document *document);
