package predictorder.analyzer.node.fs;

import java.util.List;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Outcome;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/fs.html#promises-api */
public final class FsPromises extends CoreModule {
    private final Io io;

    public FsPromises(Realm realm) {
        super(realm, "fs/promises");
        this.io = Io.of(realm);
    }

    @Override
    protected void defineExports(Members exports) {
        for (String name : ("readFile writeFile appendFile open truncate " + PathOperations.NAMES).split(" ", -1)) {
            exports.method(name, 2, call -> start(FileSystem.of(io), name, List.of(call.arguments())));
        }
        exports.lazy(name -> io.module("fs").get(name), "constants");
    }

    static Value start(FileSystem files, String name, List<Value> arguments) {
        return Awaiting.promised(
                files.io,
                promise -> FsModule.start(new FileCall(files, name, arguments, true), Outcome.of(files.io, promise)));
    }
}
