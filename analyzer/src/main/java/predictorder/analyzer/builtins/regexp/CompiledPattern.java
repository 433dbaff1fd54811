package predictorder.analyzer.builtins.regexp;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.regexp.matcher.RegExpProgram;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.Summarized;
import predictorder.analyzer.value.Thrown;
import predictorder.grammar.regexp.InvalidRegExp;
import predictorder.grammar.regexp.RegExpParser;
import predictorder.grammar.regexp.RegExpTree;
import predictorder.grammar.regexp.Term;

/** A pattern with its flags, as the runtime of one run takes it. */
final class CompiledPattern implements Summarized {
    /** Programs that all runs share. A run pays the same whether or not it finds one here. */
    private static final Map<List<Object>, RegExpProgram> PROGRAMS = new ConcurrentHashMap<>();

    private static final int MOST_SHARED_PROGRAMS = 256;
    private static final int LARGEST_SHARED_BYTES = 1 << 17;

    /** What it takes to copy the members of a large Unicode property, and of all the emoji. */
    private static final int STEPS_PER_PROPERTY = 2_000;

    private static final int STEPS_PER_EMOJI_PROPERTY = 200_000;

    final String source;
    final String flags;

    /** Whether it has the {@code g} or {@code y} flag, and so starts at {@code lastIndex}. */
    final boolean keepsPosition;

    private final boolean sticky;
    private final RegExpProgram program;
    private final @Nullable UnicodeGap gap;

    CompiledPattern(String source, String flags, Run run) {
        this.source = source;
        this.flags = flags;
        this.sticky = hasFlag('y');
        this.keepsPosition = sticky || hasFlag('g');
        if ((hasFlag('d') && !run.runtime.has(LibraryChange.REGEXP_INDICES_FLAG))
                || (hasFlag('v') && !run.runtime.has(LibraryChange.REGEXP_SETS_FLAG))) {
            throw Thrown.syntaxError("Invalid flags supplied to RegExp constructor '" + flags + "'");
        }
        payForParsing(run.budget);
        try {
            this.program = programFor(source, flags, run.runtime.has(LibraryChange.REGEXP_MODIFIERS));
        } catch (InvalidRegExp invalid) {
            if (mayBeOverlooked(invalid, run.runtime)) {
                throw UnicodeGap.unsupported(source, "(?<…>…)", run.runtime);
            }
            throw Thrown.syntaxError(messageOf(invalid, run.runtime));
        }
        run.budget.chargeOverhead(program.bytes / Budget.BYTES_PER_STEP);
        if (program.tree.uses(RegExpTree.Feature.OVERSIZED)) {
            throw Stop.limit(Phrase.of("library.regexp-too-large", Marks.excerpt(source)));
        }
        this.gap = UnicodeGap.of(source, program.tree, run.runtime);
    }

    private void payForParsing(Budget budget) {
        budget.allocate(1024 + 128L * source.length());
        for (int brace = source.indexOf('{'); brace >= 0; brace = source.indexOf('{', brace + 1)) {
            if (source.startsWith("\\p", brace - 2) || source.startsWith("\\P", brace - 2)) {
                boolean ofEmoji = source.startsWith("{RGI", brace) || source.startsWith("{Basic", brace);
                budget.chargeOverhead(ofEmoji ? STEPS_PER_EMOJI_PROPERTY : STEPS_PER_PROPERTY);
            }
        }
    }

    private static RegExpProgram programFor(String source, String flags, boolean es2025) {
        List<Object> key = List.of(source, flags, es2025);
        RegExpProgram program = PROGRAMS.get(key);
        if (program == null) {
            program = new RegExpProgram(RegExpParser.parse(source, flags, es2025));
            if (PROGRAMS.size() >= MOST_SHARED_PROGRAMS) {
                PROGRAMS.clear();
            }
            if (program.bytes + source.length() <= LARGEST_SHARED_BYTES) {
                PROGRAMS.put(key, program);
            }
        }
        return program;
    }

    private boolean mayBeOverlooked(InvalidRegExp invalid, JsRuntime runtime) {
        return InvalidRegExp.DUPLICATE_NAME.equals(invalid.problem())
                && source.contains("|")
                && runtime.has(LibraryChange.REGEXP_MODIFIERS)
                && !runtime.has(LibraryChange.REGEXP_FINDS_ALL_NAME_CLASHES);
    }

    private String messageOf(InvalidRegExp invalid, JsRuntime runtime) {
        String problem = invalid.problem();
        if (runtime.family() == JsRuntime.Family.FIREFOX
                || (problem != null
                        && problem.endsWith("escape")
                        && !runtime.has(LibraryChange.REGEXP_ESCAPE_ERRORS))) {
            return Marks.unknown("what is wrong with the regular expression");
        }
        return problem == null || runtime.has(LibraryChange.REGEXP_ERROR_SHOWS_FLAGS)
                ? Objects.requireNonNull(invalid.getMessage())
                : InvalidRegExp.message(source, "", problem);
    }

    boolean hasFlag(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean mayMatchPrintable() {
        return program.mayMatchAmong(' ', '~');
    }

    Term body() {
        return program.tree.body();
    }

    Map<String, List<Integer>> groupsByName() {
        return program.tree.groupsByName();
    }

    @Override
    public Object summary() {
        return flags + "/" + source;
    }

    @Nullable
    RegExpMatch match(String input, int from, Budget budget) {
        if (gap != null) {
            gap.refuseIfAffected(input, budget);
        }
        int[] ranges = program.search(input, from, sticky, budget);
        return ranges == null ? null : new RegExpMatch(input, ranges);
    }
}
