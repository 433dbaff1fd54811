package predictorder.analyzer.node.fs;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/** Standard input. Data that the user gives comes from a file, as in {@code node main.js < FILE}. */
public final class StandardInput {
    static final String PATH = "/dev/stdin";

    private final Io io;
    private @Nullable OpenFile descriptor;
    private boolean opened;

    private StandardInput(Io io) {
        this.io = io;
    }

    static StandardInput of(Io io) {
        return io.realm.part(StandardInput.class, realm -> new StandardInput(io));
    }

    /** {@code process.stdin} for given data: Node makes it an {@code fs.ReadStream} for a file. */
    public static Value stream(Realm realm) {
        Io io = Io.of(realm);
        io.warmUp();
        realm.run.assume(Phrase.of("io.assume-input-file"));
        JsObject options = realm.newObject().put("fd", JsNumber.of(0)).put("autoClose", JsBoolean.FALSE);
        return FileStreams.of(FileSystem.of(io))
                .reading
                .create(Null.VALUE, options)
                .put("fd", JsNumber.of(0));
    }

    /** Descriptor 0. All its readers share one position. */
    OpenFile descriptor() {
        if (descriptor == null || io.realm.run.options.launch().input() == null) {
            descriptor = OpenFile.openDevice(io, FilePath.of(PATH), "r");
        }
        return descriptor;
    }

    /** What one more opening finds. Linux starts each at the beginning, and macOS goes on where another stopped. */
    Bytes open() {
        if (io.realm.run.isInSideLoop()) {
            throw Stop.unsupported(Phrase.of("threads.unsupported-here", PATH));
        }
        String given = io.realm.run.options.launch().input();
        if (given == null) {
            return Bytes.unknown("standard input");
        }
        if (opened) {
            io.realm.run.guess(Phrase.of("io.guess-input-reopened"));
        }
        opened = true;
        return new Bytes(given);
    }
}
