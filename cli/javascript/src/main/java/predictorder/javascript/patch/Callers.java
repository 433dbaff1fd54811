package predictorder.javascript.patch;

import org.teavm.jso.JSBody;
import predictorder.analyzer.value.ForeignObjects;

/** Reads the stack as {@link ForeignObjects} does on a JVM. The script has no names, so it goes by a table of places. */
public final class Callers {
    /** What the code from a place on does for {@link ForeignObjects}. */
    public enum Side {
        CALLER,
        HOST,
        PROGRAM
    }

    /** An entry of the table is the number (line * COLUMNS + column) * 4 + side. Lines and columns count from 1. */
    public static final int COLUMNS = 1 << 12;

    private Callers() {}

    /** Only V8 hands out frames. Elsewhere every object counts as the host's, which makes a guess where it matters. */
    @Replaces(ForeignObjects.class)
    public static boolean isHostAtWork() {
        return sideOfCaller(COLUMNS) == Side.HOST.ordinal();
    }

    /** {@code traceInto} stands on the script's first line, wherever a page has put that. */
    @JSBody(params = "columns", script = """
            var prepare = Error.prepareStackTrace, limit = Error.stackTraceLimit, trace = {}, frames = null;
            Error.prepareStackTrace = function (error, sites) { frames = sites; };
            Error.stackTraceLimit = 24;
            if (Error.captureStackTrace) traceInto(trace);
            Error.prepareStackTrace = prepare;
            Error.stackTraceLimit = limit;
            if (frames === null) return 1;
            for (var i = 1; i < frames.length; i++) {
              var line = frames[i].getLineNumber() - frames[0].getLineNumber() + 1;
              var place = (line * columns + frames[i].getColumnNumber()) * 4 + 3;
              var low = 0, high = sidesOfCode.length;
              while (high - low > 1) {
                var middle = (low + high) >> 1;
                if (sidesOfCode[middle] <= place) low = middle; else high = middle;
              }
              if (sidesOfCode[low] % 4 !== 0) return sidesOfCode[low] % 4;
            }
            return 1;
            """)
    private static native int sideOfCaller(int columns);
}
