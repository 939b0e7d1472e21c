; SPDX-License-Identifier: MIT-0
; The memory above the tape. No code.

ROW_SIZE                equ ROW_CRASH_BITS + 1

; In characters.
TILE_COLUMNS            equ TILE_WIDTH / CHARACTER_SIZE
TILE_ROWS               equ TILE_HEIGHT / CHARACTER_SIZE
SPRITE_CHARACTERS       equ SPRITE_SIZE / CHARACTER_SIZE
FIELD_COLUMNS           equ (FIELD_RIGHT - FIELD_LEFT) / CHARACTER_SIZE
FIELD_ROWS              equ (FIELD_BOTTOM - FIELD_TOP) / CHARACTER_SIZE

; The shadow is the terrain as characters: a ring buffer like `rows`, reversed to read downwards.
; The tape must end below first_page. Then only the tape's own display file, which is abandoned at
; start-up, can overlap the shadow.
SHADOW_ROW_SIZE         equ TILE_ROWS * FIELD_COLUMNS
shadow                  equ first_page - KEPT_ROWS * SHADOW_ROW_SIZE

        end_region printer_buffer

        begin_region beside_state, first_page + PAGE_SIZE, second_page
        variable scroller, SCROLLER_STATE_SIZE
        end_region beside_state
        place_state scroller
        require (high scroller) = (high events), the_state_must_lie_in_one_page

place_map               equ place + STAGE_PLACE_MAP
place_walk              equ place + STAGE_PLACE_WALK
walk_skip               equ place + STAGE_PLACE_WALK_SKIP
rows_beyond             equ place + STAGE_PLACE_ROWS_BEYOND

; Offsets from `enemies` plus an enemy's number.
enemies                 equ enemy_state
ENEMY_STATE             equ enemy_state - enemies
ENEMY_TYPE              equ enemy_type - enemies
ENEMY_X                 equ enemy_x - enemies
ENEMY_Y                 equ enemy_y - enemies
ENEMY_HIT_POINTS        equ enemy_hit_points - enemies
ENEMY_TIMER             equ enemy_timer - enemies
ENEMY_AGE               equ enemy_age - enemies
ENEMY_TRAVEL            equ enemy_travel - enemies
ENEMY_MIRRORED          equ enemy_mirrored - enemies
ENEMY_FLASH             equ enemy_flash - enemies
ENEMY_LEAVES            equ enemy_leaves - enemies

; Offsets from shot_x plus a shot's number.
SHOT_X                  equ 0
SHOT_Y                  equ shot_y - shot_x
SHOT_DX                 equ shot_dx - shot_x

; Offsets from `bullets` plus a bullet's number.
bullets                 equ bullet_x
BULLET_X                equ bullet_x - bullets
BULLET_Y                equ bullet_y - bullets
BULLET_DX               equ bullet_dx - bullets
BULLET_DY               equ bullet_dy - bullets

        begin_region below_stack, second_page + PAGE_SIZE, STACK_LIMIT
        variable type, TYPE_SIZE        ; a copy of the definition of the enemy whose turn it is
        variable any_enemies, 1
        if defined DEEP
        variable scroll, 1              ; how far the map moves in this tick
        variable bar_length, 1          ; as it is shown, or 0
        endif

; Numbers are in BCD, high byte first, in the order that they are shown.
        variable score, 3
        variable lives, 1
        variable level_number, 2
        variable levels_left, 1
        variable stage, 2
        variable ship_lift, 1           ; how far above its place it is drawn
        variable ship_sprite, 1
        variable clipped_frame, SPRITE_CHARACTERS * SPRITE_CHARACTERS
        end_region below_stack

; Sets carry if A is from `least` up to but not including `limit`. Clobbers: A.
within macro least, limit
        sub least
        cp +(limit) - (least)
        endm
