package predictorder.analyzer.node.io;

import predictorder.analyzer.report.VersionChange;

/**
 * How Node's files, crypto and zlib have changed. Before a change named {@code …_AS_MODELLED}, that order is reported
 * as a guess.
 */
public enum IoChange implements VersionChange {
    /** The keys of {@code fs} are in the order of its list in {@code node-api}. */
    LISTED_FS_ORDER(18),
    /** A recursive {@code mkdir} gives the first folder that it made. */
    MKDIR_GIVES_PATH(12),
    RECURSIVE_RMDIR(12),
    ZLIB_STREAMS_AS_MODELLED(12),
    /** The {@code errno} of a network error is a number, not its code again. */
    NUMERIC_ERRNO(13),
    /** {@code randomInt} does not go to the thread pool for every number. */
    RANDOM_INT_CACHE(13),
    CHUNK_ERROR_NAMES_UINT8_ARRAY(14),
    /** Data to write must be text or binary; anything else is not turned into a string. */
    STRICT_FILE_DATA(14),
    /** The promise form of {@code readFile} takes four round trips, not five. */
    SHORTER_PROMISED_READ(14),
    /** The {@code close} of a FileHandle waits for its operations, and calls after that are rejected. */
    CLOSED_HANDLE_REJECTS(14),
    OPTIONAL_CLOSE_CALLBACK(14),
    /** {@code statSync} takes the option {@code throwIfNoEntry}. */
    THROW_IF_NO_ENTRY(14),
    /** Reading or writing a whole file takes a signal. */
    ABORTABLE_FILE_CALLS(15),
    /** A FileHandle makes streams and reads lines. */
    HANDLE_STREAMS(16),
    WRITE_FILE_TAKES_ITERABLES(16),
    /** A recursive {@code rmdir} fails if the path is missing. */
    RMDIR_NEEDS_FOLDER(16),
    /** The result of a promised {@code read} or {@code write} has no prototype. */
    BARE_READ_RESULTS(18),
    /** {@code dirent.parentPath}. */
    PARENT_PATH(18),
    /** A write of a file stream fails if the stream is destroyed while it is under way. */
    DESTROY_FAILS_FILE_WRITE(18),
    /** A missing callback of {@code fs} is an invalid argument named "cb". */
    CALLBACK_ERROR_NAMES_CB(18),
    RANDOM_INT_AS_MODELLED(18),
    CHUNK_ERROR_NAMES_ALL_VIEWS(20),
    /** The error of a synchronous call lists {@code code} before {@code syscall}. */
    CODE_BEFORE_SYSCALL(20),
    /** The error that rejects the promise of a file call has a stack with frames. */
    STACK_FOR_REJECTIONS(20),
    RECURSIVE_RMDIR_REMOVED(25),
    /** Reading or writing a whole file is one job for the thread pool. */
    WHOLE_FILE_IN_ONE_TRIP(26),
    /** The data and the final flush share a round trip. */
    ZLIB_IN_ONE_TRIP(26);

    private final int firstMajor;

    IoChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
