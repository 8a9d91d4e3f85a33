# shellcheck shell=bash
# What the scripts that drive the real window share. They set `window` and `cli` to the programs.
# shellcheck disable=SC2154

eventually() {
    local deadline=$((SECONDS + 90))
    while ((SECONDS < deadline)); do
        "$@" && return
        sleep 0.1
    done
    echo "Never came true: ${*:1:2}" >&2
    exit 1
}

# Not getactivewindow: after a crash, that can name the next window before it takes any keys.
has_keyboard() { [ "$(xdotool getwindowfocus getwindowpid 2>/dev/null)" = "$program" ]; }

launch() {
    "$window" "$@" &
    program=$!
    await_keyboard
}

await_keyboard() {
    eventually has_keyboard
    # Wine passes the focus on a moment after X gives it, and drops keys meanwhile.
    [ -z "${WINEPREFIX:-}" ] || sleep 3
}

crash() {
    kill -9 "$program"
    wait "$program" 2>/dev/null || true
}
