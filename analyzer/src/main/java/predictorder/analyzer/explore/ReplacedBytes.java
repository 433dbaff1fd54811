package predictorder.analyzer.explore;

import java.util.BitSet;
import java.util.IdentityHashMap;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Comment;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/** Bytes that are not UTF-8 may mean anything, so outside a comment they make every run a guess. */
final class ReplacedBytes {
    private final Sources sources;
    private final IdentityHashMap<SourceFile, Integer> firstInCode = new IdentityHashMap<>();

    ReplacedBytes(Sources sources) {
        this.sources = sources;
    }

    /** For a run that has ended, by when the files that it imports have been read. */
    void addGuessesTo(Run run) {
        for (SourceFile file : sources.files()) {
            int at = file.nextReplaced(0) < 0 ? -1 : firstInCode.computeIfAbsent(file, this::firstOutsideComments);
            if (at >= 0) {
                run.site = new Site(file, at, at + 1);
                run.guessFromStart(Phrase.of("syntax.replaced-bytes", file.name()));
            }
        }
    }

    private int firstOutsideComments(SourceFile file) {
        BitSet comments = new BitSet();
        for (Program program : sources.programs()) {
            if (program.source() == file) {
                Comment.allIn(program).forEach(comment -> comments.set(comment.start(), comment.end()));
            }
        }
        int at = file.nextReplaced(0);
        while (at >= 0 && comments.get(at)) {
            at = file.nextReplaced(at + 1);
        }
        return at;
    }
}
