package predictorder.analyzer.builtins.regexp;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.RegExpTree;
import predictorder.grammar.regexp.UnicodeChanges;

/** Stops a match that may come out differently on the runtime, whose Unicode tables or rules for letter case are not ours. */
final class UnicodeGap {
    private final String source;
    private final JsRuntime runtime;
    private final CodePointSet changed;

    /** The input that was checked last, which a global search goes through again and again. */
    private String unaffected = "";

    private UnicodeGap(String source, JsRuntime runtime, CodePointSet changed) {
        this.source = source;
        this.runtime = runtime;
        this.changed = changed;
    }

    /** Null if no input is affected. Stops at once if every input may be. */
    static @Nullable UnicodeGap of(String source, RegExpTree tree, JsRuntime runtime) {
        if (tree.uses(RegExpTree.Feature.CASELESS_SET_OPERATIONS)
                && !runtime.has(LibraryChange.REGEXP_FOLDS_OPERANDS)) {
            throw unsupported(source, "[…] + /vi", runtime);
        }
        if (tree.uses(RegExpTree.Feature.CASELESS_QUOTED_LETTER)) {
            throw unsupported(source, "\\q{…} + /i", runtime);
        }
        if (tree.uses(RegExpTree.Feature.CASE_MODIFIERS)
                && tree.uses(RegExpTree.Feature.ALTERNATIVES)
                && !runtime.has(LibraryChange.REGEXP_CONFINES_MODIFIERS)) {
            throw unsupported(source, "(?i:…) + |", runtime);
        }
        // A browser's tables depend on its release and on how it was built.
        boolean current = runtime.isNode() && runtime.has(LibraryChange.UNICODE_17);
        if (current || (tree.properties().isEmpty() && !tree.uses(RegExpTree.Feature.CASE_TABLES))) {
            return null;
        }
        UnicodeChanges changes =
                runtime.has(LibraryChange.UNICODE_15_1) ? UnicodeChanges.SINCE_15_1 : UnicodeChanges.SINCE_12_1;
        CodePointSet changed = changes.affecting(tree);
        if (changed.contains(0)) {
            throw unsupported(source, "\\p{…}", runtime);
        }
        return new UnicodeGap(source, runtime, changed);
    }

    void refuseIfAffected(String input, Budget budget) {
        if (input.equals(unaffected)) {
            return;
        }
        budget.chargeOverhead(input.length() / Budget.BYTES_PER_STEP);
        for (int i = 0; i < input.length(); i += Character.charCount(input.codePointAt(i))) {
            if (changed.contains(input.codePointAt(i))) {
                throw unsupported(source, String.format("U+%04X", input.codePointAt(i)), runtime);
            }
        }
        unaffected = input;
    }

    static Stop unsupported(String source, String what, JsRuntime runtime) {
        return Stop.unsupported(Phrase.of("library.regexp-unsupported", Marks.excerpt(source), what, runtime.title()));
    }
}
