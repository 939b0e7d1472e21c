; SPDX-License-Identifier: MIT-0
; Macros that lay out an engine's variables and its optional parts. No code.

; Stops the build, on a line that names the reason, unless `condition` holds.
require macro condition, reason
        if !(condition)
        .error reason
        endif
        endm

; A region is RAM, from `start` up to `limit`, that holds the variables declared before end_region.
; The linker reports each one, and gives what is left of it to optional parts.
begin_region macro name, start, limit
        public name ## _start, name ## _free, name ## _limit
name ## _start          equ start
name ## _limit          equ limit
next_variable           defl start
        endm

variable macro name, size
name                    equ next_variable
next_variable           defl next_variable + size
        endm

end_region macro name
name ## _free           equ next_variable
        require next_variable <= name ## _limit, a_region_is_full
        endm

; An optional part is code, and variables, that the linker adds only to a game that uses them.
; Parts follow the core. Refer to them only by whole addresses, as CALL, JP and LD do. A call to a
; part that was left out returns at once. machines/relocation.h explains MOVED.
part_number             defl 0

begin_part macro name
        public name ## _start, name ## _end, name ## _variables_size
        ds MOVED * 101h
name ## _start:
part_number             defl part_number + 1
part_variables          defl MOVED * (40h + part_number) * 101h
next_variable           defl part_variables
        endm

end_part macro name
name ## _end:
name ## _variables_size equ next_variable - part_variables
        endm

; A part may end with a list of hooks, from which the linker patches the engine. It then costs a
; game without it nothing. A hook's site is three bytes of whole instructions, with no relative jump
; in or into them. The list is not linked, so its label is where the part's data begins.
begin_hooks macro name
        public name ## _hooks
name ## _hooks:
        endm

; These two replace the site's instructions.
hook_call macro site, routine
        db 0CDh, 0FFh
        dw site, routine
        endm

hook_jump macro site, routine
        db 0C3h, 0FFh
        dw site, routine
        endm

; Adds one of the rulebook's events to those of this tick. Clobbers: HL.
raise_event macro event
        ld hl,events
        set event ## _BIT,(hl)
        endm

; As raise_event. Clobbers: nothing.
raise_event_keeping_hl macro event
        push hl
        raise_event event
        pop hl
        endm
