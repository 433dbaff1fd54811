package predictorder.grammar.javascript;

import org.jspecify.annotations.Nullable;
import predictorder.grammar.typescript.MappedText;

/** Where the offsets of the text that Graal parses are in the file. */
record WrittenOffsets(int shift, @Nullable MappedText mapped) {
    int start(int offset) {
        return mapped == null ? shift + offset : mapped.writtenStart(offset);
    }

    int end(int offset) {
        return mapped == null ? shift + offset : mapped.writtenEnd(offset);
    }
}
