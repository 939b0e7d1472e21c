#include "app/parts/firmware.h"

#include "app/parts/preferences.h"
#include "base/files.h"
#include "link/link.h"
#include "play/emulator.h"

#include <glib/gi18n-lib.h>

static char *
dup_key (MachineId machine)
{
    return g_strconcat ("firmware-", machine_get (machine)->key, NULL);
}

gboolean
firmware_can_be_chosen (MachineId machine)
{
    return target_for_machine (machine) < N_TARGETS;
}

char *
firmware_dup_path (MachineId machine)
{
    g_autofree char *key = dup_key (machine);
    char *path;

    if (!firmware_can_be_chosen (machine))
        return g_strdup ("");
    g_settings_get (preferences (), key, "^ay", &path);
    return path;
}

static gboolean
try_firmware (MachineId machine, const char *path, GError **error)
{
    g_autoptr (Project) project = game_new_project (game_list ()[0], "");
    g_autoptr (GBytes) image = link_preview (project, target_for_machine (machine), 0, NULL);
    g_autoptr (GBytes) firmware = file_read (path, error);

    if (!firmware)
        return FALSE;

    g_autoptr (Emulator) emulator =
        emulator_new (machine, &(MachineSetup){ image, firmware }, error);

    return emulator || file_blame (path, error);
}

gboolean
firmware_choose (MachineId machine, const char *path, GError **error)
{
    g_autofree char *key = dup_key (machine);

    if (*path && !try_firmware (machine, path, error))
        return FALSE;
    g_settings_set (preferences (), key, "^ay", path);
    return TRUE;
}

gboolean
firmware_read (const char *path, GBytes **firmware, GError **error)
{
    *firmware = *path ? file_read (path, error) : NULL;
    if (*firmware || !*path)
        return TRUE;
    g_prefix_error (error, "%s\n", _ ("Choose the ROM again in Preferences."));
    return FALSE;
}
