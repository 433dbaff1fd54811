package predictorder.javascript.machine;

import org.teavm.jso.JSBody;

/** Holds the one machine that this copy of the analyzer runs on. */
public final class Machines {
    private static Machine current = empty();

    private Machines() {}

    public static Machine current() {
        return current;
    }

    public static void use(Machine machine) {
        current = machine;
    }

    @JSBody(script = """
            var nothing = function () { return null; };
            return {
              windows: false, workingFolder: function () { return '/'; }, open: function () { return -1; },
              language: function () { return 'en'; },
              variable: nothing, entry: nothing, list: nothing, realPath: nothing, linkTarget: nothing,
              digest: nothing, unpack: nothing
            };
            """)
    private static native Machine empty();
}
