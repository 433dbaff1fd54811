package predictorder.analyzer.explain;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.EntryKind;
import predictorder.grammar.page.HtmlParser;
import predictorder.grammar.page.Markup;
import predictorder.grammar.syntax.Comment;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/** The user's files as a question shows them. Comments are left out, since they so often hold the answer. */
public final class Listings {
    private Listings() {}

    public static Map<String, String> of(ExploredProgram explored) {
        Map<String, String> listings = new LinkedHashMap<>();
        if (explored.isRejected()) {
            return listings;
        }
        Sources sources = explored.analysis().sources();
        for (SourceFile file : sources.files()) {
            if (!file.isInPackage()) {
                boolean isPage =
                        file == sources.entry() && explored.prediction().entry() == EntryKind.PAGE;
                listings.put(file.name(), without(commentsIn(file, isPage, sources), file.text()));
            }
        }
        return listings;
    }

    /** The offsets that lie within a comment. */
    private static BitSet commentsIn(SourceFile file, boolean isPage, Sources sources) {
        BitSet commented = new BitSet();
        for (Program program : sources.programs()) {
            if (program.source().name().equals(file.name())
                    && program.source().text().equals(file.text())) {
                Comment.allIn(program).forEach(comment -> commented.set(comment.start(), comment.end()));
            }
        }
        for (Markup node : isPage ? HtmlParser.parsePage(file.text()) : List.<Markup>of()) {
            if (node.kind() == Markup.Kind.COMMENT) {
                commented.set(node.start(), node.end());
            }
        }
        return commented;
    }

    /** Lines keep their numbers, and nothing shows how long a comment was. */
    private static String without(BitSet commented, String text) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!commented.get(i) || c == '\n' || c == '\r') {
                kept.append(c);
            } else if (!commented.get(i + 1)) {
                kept.append(' ');
            }
        }
        return kept.toString().stripTrailing();
    }
}
