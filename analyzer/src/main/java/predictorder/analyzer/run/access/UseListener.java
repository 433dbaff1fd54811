package predictorder.analyzer.run.access;

import org.jspecify.annotations.Nullable;

/** Hears the uses of places instead of an {@link AccessLog}, which then keeps only the strands. */
public interface UseListener {
    /** The value is given for a {@link Use#STORE}. */
    void used(Object holder, Object key, Use use, @Nullable Object stored);

    /** A step or test of a count. Equal details stand for equal behaviour. */
    void counted(AccessLog.Place counter, Use use, Object detail);

    void printed();

    /** The uses of the index that follow are uses of the collection's entries. */
    void indexes(Object index, Object collection);

    /** The part has just been made, although the program takes the whole to have had it from the start. */
    void madeLazily(Object part, Object whole);

    /** The last input of a combination of promises has arrived, and its places are now the elements of the array. */
    void joined(Object combination, Object array);

    /** If the running task asks a question, the answer may be kept in this unknown. */
    void mayLearnOf(Object unknown);
}
