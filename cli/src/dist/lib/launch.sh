# Starts $jar, for the launchers of a checkout and of the archive. It forks little: each fork costs a millisecond.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# -Xlog:disable keeps the JVM's warnings, such as those about a stale class archive, off standard output.
flags="-Xlog:disable -XX:-UsePerfData"
# A fixed young generation keeps the resident memory near what is really in use.
flags="$flags -XX:+UseSerialGC -Xms192m -Xmn64m"
# What outlives two collections mostly stays, and would else be copied fifteen times.
flags="$flags -XX:MaxTenuringThreshold=1"
# Each growth of the heap costs a full collection, so it grows in large steps.
flags="$flags -XX:MinHeapFreeRatio=70"
# Moving the class archive to a random address would take a third of a short run.
flags="$flags -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"
[ -t 1 ] && [ "${TERM:-}" != dumb ] && flags="$flags -Dpredictorder.color=true"
[ -t 2 ] && [ "${TERM:-}" != dumb ] && flags="$flags -Dpredictorder.progress=true"

fail() {
  echo "predict-order: $1" >&2
  exit 2
}

require_java() {
  version=$("$java" -version 2>&1) ||
    fail "Java 17 or newer is needed, and $java does not run. Set JAVA_HOME or the PATH."
  version=${version#*version \"}
  version=${version%%\"*}
  [ "${version%%[!0-9]*}" -ge 17 ] 2>/dev/null || fail "Java 17 or newer is needed, but $java is version $version."
}

# Java decodes arguments and file names by the locale, so it gets a UTF-8 one, and the language apart.
use_utf8() {
  locale=${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}
  case $locale in
    zh*) flags="$flags -Duser.language=zh" ;;
    ?*) flags="$flags -Duser.language=en" ;;
  esac
  export LC_ALL=C.UTF-8
}

# Whether a file has installed packages within its reach.
has_packages() {
  case $1 in
    /*) folder=$1 ;;
    *) folder=$PWD/$1 ;;
  esac
  while folder=${folder%/*}; do
    [ -d "$folder/node_modules" ] && return
    [ -n "$folder" ] || return
  done
}

# The optimizing compiler pays for itself only in a run of several seconds.
choose_compiler() {
  # Inlining deep into a tree of interpreter nodes keeps it busy for seconds and gains nothing.
  flags="$flags -XX:MaxInlineLevel=5 -XX:MaxRecursiveInlineLevel=0 -XX:FreqInlineSize=100 -XX:InlineSmallCode=500"
  previous= batch= file=
  [ $# -gt 50 ] && batch=true
  for word in "$@"; do
    case $previous=$word in
      =lsp | *--max-steps=?????????* | *--max-steps=*[eE]*) return ;;
    esac
    [ -z "$batch" ] && [ -d "$word" ] && batch=true
    [ -z "$batch$file" ] && [ -f "$word" ] && file=$word
    previous=$word
  done
  flags="$flags -XX:TieredStopAtLevel=1 -XX:-MethodFlushing -XX:-LogEvents"
  # On two cores, a second compiler thread would take its time from the analysis.
  cores=/sys/devices/system/cpu
  [ -d $cores/cpu0 ] && [ ! -d $cores/cpu2 ] && flags="$flags -XX:CICompilerCount=1"
  # With so much to compile that it has a backlog, the quick compiler does better to inline less.
  hurry=-XX:C1MaxInlineSize=22
  if [ -n "$batch" ]; then
    # In a batch, what has run a few times will run again for each file.
    flags="$flags -XX:Tier0InvokeNotifyFreqLog=3 -XX:Tier3InvocationThreshold=10 -XX:Tier3MinInvocationThreshold=5"
    flags="$flags -XX:Tier3CompileThreshold=300 $hurry"
  elif [ -n "$file" ] && has_packages "$file"; then
    # Loading packages takes long enough for a second core to compile the parser in time.
    flags="$flags -XX:Tier0InvokeNotifyFreqLog=5 -XX:Tier3InvocationThreshold=30 -XX:Tier3MinInvocationThreshold=30"
    flags="$flags -XX:Tier3CompileThreshold=1000 -XX:Tier3BackEdgeThreshold=3000 $hurry"
  elif [ "${1:-}" != compare ]; then
    # A short run would end before it gained anything from most of what the default thresholds compile.
    flags="$flags -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=6000"
  fi
}

# Written under another name and then renamed, so that a run at the same time never sees half of it.
# If Java cannot make one, the empty file keeps later runs from trying again.
make_archive() (
  draft=$archive.$$
  trap 'rm -f "$draft" "$draft.classes"' EXIT
  trap 'exit 2' HUP INT TERM
  mkdir -p "$cache" && touch "$draft" || exit
  "$java" $flags -XX:DumpLoadedClassList="$draft.classes" "$classes" predictorder.cli.Rehearsal "$jar" &&
    "$java" -Xshare:dump -XX:SharedClassListFile="$draft.classes" -XX:SharedArchiveFile="$draft" "$classes" ||
    { rm -f "$draft" && touch "$draft"; }
  [ "$jar" -nt "$draft" ] && touch -r "$jar" "$draft" # a jar dated in the future must not look changed at each run
  mv -f "$draft" "$archive"
  ls -t "$cache"/*.jsa | tail -n +5 | while read -r old; do rm -f "$old"; done
)

launch() {
  use_utf8
  choose_compiler "$@"

  # The JVM takes classes of its boot path from the archive by itself, without running a class loader for each.
  classes=-Xbootclasspath/a:$jar

  # A class archive halves the start-up. It fits one Java and one jar, so their sizes and dates make its name.
  cache=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/predict-order
  key=$(ls -lLin "$jar" "$(command -v "$java")" 2>&1 | cksum)
  archive=$cache/${key%% *}.jsa
  if [ ! -f "$archive" ] || [ "$jar" -nt "$archive" ]; then
    require_java
    make_archive </dev/null >/dev/null 2>&1
  fi

  set -- ${PREDICT_ORDER_OPTS:-} "$classes" predictorder.cli.Main "$@"
  [ -s "$archive" ] && set -- -XX:SharedArchiveFile="$archive" "$@"
  exec "$java" $flags "$@"
}
