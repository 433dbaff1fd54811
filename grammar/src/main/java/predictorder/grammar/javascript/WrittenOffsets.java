package predictorder.grammar.javascript;

import org.jspecify.annotations.Nullable;
import predictorder.grammar.skim.Abridgement;
import predictorder.grammar.typescript.MappedText;

/** Where the offsets of the text that Graal parses are in the file. */
record WrittenOffsets(Abridgement parsed, @Nullable MappedText mapped) {
    int start(int offset) {
        return mapped == null ? parsed.inWhole(offset) : mapped.writtenStart(offset);
    }

    int end(int offset) {
        return mapped == null ? parsed.inWhole(offset) : mapped.writtenEnd(offset);
    }
}
