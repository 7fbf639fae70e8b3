#!/usr/bin/env bash
# Uses the commands as a person would. Needs a display. Usage: commands.sh BIN_DIR
set -uo pipefail
bin=$(readlink -f "$1")
feeds=$(dirname "$(readlink -f "$0")")/FeedModelTests/Feeds
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2
export XDG_STATE_HOME=$scratch/state XDG_CACHE_HOME=$scratch/cache
passed=0 failed=0

verdict() {
  if (($1 == 0)); then passed=$((passed + 1)); else failed=$((failed + 1)) && echo "FAILED: $2" && tail -n 5 out err; fi
}
# expect STATUS FILE PATTERN COMMAND...: the command exits so, and `out` or `err` has a line that matches.
expect() {
  local status=$1 file=$2 pattern=$3 name=$4
  shift 4
  "$bin/$name" "$@" >out 2>err
  [[ $? == "$status" ]] && grep -Eq -- "$pattern" "$file"
  verdict $? "$name $*"
}
# Opens the samples, sends them some input, and prints the rows of the place that is then saved.
read_samples() {
  touch launched
  "$bin/steadyfeed" >out 2>err &
  local reader=$! window
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Sample posts$')
  # The reader saves its place once it has shown its posts, and is then ready for input.
  for _ in {1..600}; do
    [[ -n $(find state -name '*.json' -newer launched 2>/dev/null) ]] && break
    sleep 0.1
  done
  xdotool mousemove --window "$window" 200 300 windowfocus --sync "$window" "$@" sleep 1.5
  kill "$reader"
  wait "$reader"
  python3 -c 'import json, sys; print(*(f"{r['\''id'\'']}@{r['\''y'\'']}" for r in json.load(sys.stdin)["position"]["rows"]))' \
    < <(cat state/steadyfeed/*.json)
}

while IFS=$'\t' read -r file count first; do
  "$bin/steadyfeed" "$feeds/$file" --heights 400 >out 2>err &&
    [[ $(grep -cP '\t[1-9][0-9]*$' out) == "$count" && $(head -n 1 out | cut -f 1) == "$first" ]]
  verdict $? "heights of $file"
done < <(tail -n +2 "$feeds/expected.tsv")

for sample in rss2.xml:3:note-1 rss1.xml:2:https://example.org/tides/1 atom.xml:2:urn:sample:beans page.html:2:urn:sample:beans; do
  IFS=: read -r file count first <<<"$sample"
  "$bin/steadyfeed" "$feeds/$file" --heights 400 >out 2>err &&
    [[ $(grep -cP '\t[1-9][0-9]*$' out) == "$count" && $(head -n 1 out | cut -f 1) == "$first" ]]
  verdict $? "heights of $file"
done

# It has no pictures, so a tour of it fetches nothing.
{
  echo '<rss><channel><title>Linked samples</title><link>https://example.org/</link>'
  for n in {1..60}; do
    echo "<item><title>Sample $n & its title</title><link>/$n</link><description><a href='/$n/more'>$(seq -s ' ' $((n % 9 * 20)))"
    echo '</a> <b>bold</b> <i>italic</i></description></item>'
  done
  echo '</channel></rss>'
} >linked.txt
head -c 400 "$feeds/atom.xml" >short.xml
echo '<html><p>A sample page.' >plain.html
expect 1 err 'cut short' steadyfeed short.xml
expect 1 err 'web page that names none' steadyfeed plain.html
head -c 200 "$feeds/html.json" >short.json
echo '[1]' >array.json
truncate -s 51M huge.json
expect 1 err 'cut short' steadyfeed short.json
expect 1 err 'items' steadyfeed array.json
expect 1 err '50 MB' steadyfeed huge.json
expect 1 err 'missing.json' steadyfeed missing.json
expect 2 err 'no option --colour' steadyfeed --colour
expect 2 err 'whole number' steadyfeed --rows many
expect 2 err 'needs a file' steadyfeed --heights 400
expect 2 err 'usage' steadylist-replay --host headless
expect 1 err 'cannot replay short.json' steadylist-replay short.json --host headless

steady='^unwanted movement: 0 px in [0-9]{3,} frames$'
expect 0 out "$steady" steadyfeed --rows 10000 --tour
grep -qx 'thumb reversals: 0' out
verdict $? "the thumb is steady"
expect 0 out "$steady" steadyfeed "$feeds/empty.json" --tour
expect 0 out "$steady" steadyfeed linked.txt --tour
expect 1 out '^unwanted movement: [1-9][0-9]* px' steadyfeed --tour --naive --rows 10000
grep -Eq '^thumb reversals: [1-9]' out
verdict $? "a naive thumb goes backwards"
for look in grid masonry; do
  expect 0 out "$steady" steadyfeed --columns $look --tour
  grep -qx 'thumb reversals: 0' out && ! grep -q 'no picture arrived late' err
  verdict $? "the thumb is steady in $look, with late pictures"
  expect 1 out '^unwanted movement: [1-9][0-9]* px' steadyfeed --columns $look --tour --naive
done
expect 2 err 'grid, masonry or list' steadyfeed --columns 3
expect 0 out "$steady" steadychat --tour
expect 2 err 'usage' steadychat --colour
expect 0 out "$steady" steadyphotos --tour
grep -Eqx 'months fetched by a drag across twenty years: [1-5]' out
verdict $? "the scrubber fetches few months"
expect 2 err 'usage' steadyphotos --colour
[[ ! -e state ]]
verdict $? "a tour leaves the saved place alone"

opened=$(read_samples key F5)
[[ $opened == sample--5@0* ]]
verdict $? "F5 at the top shows the new posts: $opened"
below=$(read_samples click --repeat 3 5)
[[ $(read_samples key F5) == "$below" ]]
verdict $? "F5 further down moves nothing: $below"
left=$(read_samples key F5 sleep 0.5 click --repeat 2 4)
[[ $left == sample--* && $(read_samples) == "$left" ]]
verdict $? "the place among new posts is kept between runs: $left"
[[ $(read_samples key F3 n o s u c h w o r d sleep 1 key Escape) == "$left" ]]
verdict $? "clearing a search returns to the place"
cp "$feeds/../../Fixtures/steadyfeed-state-1.json" state/steadyfeed/*.json
[[ $(read_samples) == *sample-40@* ]] && grep -q '"liked":\["sample-40"\]' state/steadyfeed/*.json
verdict $? "a state file of format 1 opens whole"
read_samples click --repeat 3 5 >/dev/null
top=$(read_samples key ctrl+2 sleep 0.5 key ctrl+1)
[[ $(read_samples key ctrl+2 sleep 0.5 key ctrl+3 sleep 0.5 key ctrl+2 sleep 0.5 key ctrl+1) == "${top%% *} "* ]]
verdict $? "going round the looks returns to the post: $top"
[[ " $(read_samples key ctrl+3) " == *" ${top%% *} "* ]]
verdict $? "masonry keeps the post at the top: $top"
tiles=$(read_samples click --repeat 5 5)
[[ $(read_samples) == "$tiles" ]] && grep -q '"look":"masonry"' state/steadyfeed/*.json
verdict $? "masonry is kept between runs, with its lanes: $tiles"
cp "$feeds/../../Fixtures/steadyfeed-state-2.json" state/steadyfeed/*.json
[[ $(read_samples) == *sample-40@* ]] && grep -q '"liked":\["sample-40"\]' state/steadyfeed/*.json &&
  grep -q '"look":"masonry"' state/steadyfeed/*.json
verdict $? "a state file of format 2 opens whole"
cp "$feeds/../../Fixtures/steadyfeed-state-3.json" state/steadyfeed/*.json
[[ $(read_samples) == *sample-40@* ]] && grep -q '"liked":\["sample-40"\]' state/steadyfeed/*.json &&
  grep -q '"unseen":\["sample-0"\]' state/steadyfeed/*.json
verdict $? "a state file of format 3 opens whole"

# The only browser that the reader can find writes down what it is given.
mkdir -p desktop/applications
printf '#!/bin/sh\necho "$@" >>%q\n' "$scratch/opened" >desktop/browser && chmod +x desktop/browser
printf '[Desktop Entry]\nType=Application\nName=Recorder\nExec=%s %%u\n' "$scratch/desktop/browser" >desktop/applications/recorder.desktop
printf '[Default Applications]\nx-scheme-handler/https=recorder.desktop\n' >desktop/mimeapps.list
XDG_DATA_HOME=$scratch/desktop XDG_CONFIG_HOME=$scratch/desktop DBUS_SESSION_BUS_ADDRESS=disabled: "$bin/steadyfeed" --columns list >out 2>err &
reader=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Sample posts$')
xdotool windowfocus --sync "$window" key ctrl+o sleep 1 type linked.txt
xdotool key Return
timeout 60 xdotool search --sync --onlyvisible --name '^Linked samples$' >/dev/null
verdict $? "the window opens another feed"
xdotool sleep 1 mousemove --window "$window" 60 82 click 1 sleep 1 mousemove --window "$window" 60 115 click 1
timeout 30 bash -c 'until grep -qs more opened; do sleep 0.1; done'
[[ $(cat opened) == $'https://example.org/1\nhttps://example.org/1/more' ]]
verdict $? "a title and a link each open once in the browser"
kill "$reader"
wait "$reader"

echo "commands: $passed passed, $failed failed"
((failed == 0))
