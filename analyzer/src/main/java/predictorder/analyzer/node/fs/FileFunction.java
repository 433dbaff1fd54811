package predictorder.analyzer.node.fs;

import java.util.function.Function;
import predictorder.analyzer.value.Members;

/** The functions that {@code fs} offers in several forms: with a callback, synchronous, and with a promise. */
enum FileFunction {
    READ_FILE("readFile", call -> new ContentOperations(call).readFile()),
    WRITE_FILE("writeFile", call -> new ContentOperations(call).writeFile("w")),
    APPEND_FILE("appendFile", call -> new ContentOperations(call).writeFile("a")),
    OPEN("open", call -> new ContentOperations(call.withMode(call.argument(2))).open()),
    CLOSE("close", call -> new ContentOperations(call).close(call.file())),
    READ("read", call -> new ContentOperations(call).read(call.file())),
    WRITE("write", call -> new ContentOperations(call).write(call.file())),
    FSTAT("fstat", call -> new ContentOperations(call).stat(call.file())),
    FSYNC("fsync", call -> new ContentOperations(call).sync(call.file())),
    FDATASYNC("fdatasync", call -> new ContentOperations(call).sync(call.file())),
    FTRUNCATE("ftruncate", call -> new ContentOperations(call).truncate()),
    TRUNCATE("truncate", call -> new ContentOperations(call).truncate()),
    STAT("stat", call -> new PathOperations(call).stat(call.options(1))),
    LSTAT("lstat", call -> new PathOperations(call).stat(call.options(1))),
    ACCESS("access", call -> new PathOperations(call).access(call.argument(1))),
    REALPATH("realpath", call -> new PathOperations(call).realPath()),
    READDIR("readdir", call -> new PathOperations(call).readFolder(call.options(1))),
    MKDIR("mkdir", call -> new PathOperations(call.withMode(call.argument(1))).makeFolder(call.options(1))),
    MKDTEMP("mkdtemp", call -> new PathOperations(call).makeTemporaryFolder()),
    UNLINK("unlink", call -> new PathOperations(call).unlink()),
    RMDIR("rmdir", call -> new PathOperations(call).removeFolder(call.options(1))),
    RM("rm", call -> new PathOperations(call).remove(call.options(1))),
    RENAME("rename", call -> new PathOperations(call).rename(call.path(1))),
    COPY_FILE("copyFile", call -> new PathOperations(call).copyFile(call.path(1))),
    CP("cp", call -> new PathOperations(call).copyTree(call.path(1), call.options(2))),
    CHMOD("chmod", call -> new PathOperations(call).changeMode()),
    OPENDIR("opendir", call -> new PathOperations(call).openFolder(call.options(1)));

    final String exportName;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas above capture nothing.
    private final Function<FileCall, Operation> planner;

    FileFunction(String exportName, Function<FileCall, Operation> planner) {
        this.exportName = exportName;
        this.planner = planner;
    }

    /** Checks the arguments, and gives the system calls to make. */
    Operation plan(FileCall call) {
        return planner.apply(call);
    }

    /** Whether it works on an open file only, so that its promise form is a method of FileHandle. */
    boolean needsDescriptor() {
        return switch (this) {
            case CLOSE, READ, WRITE, FSTAT, FSYNC, FDATASYNC, FTRUNCATE -> true;
            default -> false;
        };
    }

    boolean writesWholeFile() {
        return this == WRITE_FILE || this == APPEND_FILE;
    }

    /** Whether all that it touches is the one path that it names, so that calls on other paths cannot notice it. */
    boolean staysOnItsPath() {
        return switch (this) {
            case READ_FILE, WRITE_FILE, APPEND_FILE, STAT, LSTAT, ACCESS, READDIR, UNLINK -> true;
            default -> false;
        };
    }

    /** The view through which it is defined. */
    Members in(Members members) {
        return staysOnItsPath() ? members.isolated() : members;
    }
}
