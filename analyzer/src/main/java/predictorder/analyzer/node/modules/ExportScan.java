package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * What Node takes a CommonJS file to export without running it. It looks for a few exact spellings, wherever they stand
 * and whatever the names in them mean: https://github.com/nodejs/cjs-module-lexer#grammar
 */
final class ExportScan implements Constant {
    private static final String NAME = "[\\p{L}\\p{Nl}$_][\\p{L}\\p{Nl}\\p{Mn}\\p{Mc}\\p{Nd}\\p{Pc}$]*+";
    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'";
    private static final String EXPORTS = "(?:module \\. )?exports";
    private static final String REQUIRE = "require \\( (" + STRING + ") \\)";

    private static final Spelling MEMBER =
            new Spelling("exports", EXPORTS + " (?:\\. (" + NAME + ")|\\[ (" + STRING + ") \\]) =");
    private static final Spelling WHOLE = new Spelling("module", "module \\. exports = (?:(\\{)|" + REQUIRE + ")?");

    /** A value counts by its first word, and the literal goes on only if a comma follows that word at once. */
    private static final Spelling LITERAL_ENTRY = new Spelling(
            "module",
            " (?:(" + NAME + ") (?:: " + NAME + "|(?!:))|(" + STRING + ") (?:: " + NAME + ")|\\.\\.\\.(?:" + REQUIRE
                    + "|" + NAME + ") )(,?)");

    private static final Spelling DEFINITION = new Spelling(
            "defineProperty",
            "Object \\. defineProperty \\( " + EXPORTS + " , (" + STRING
                    + ")( , \\{ (?:enumerable : true , )?(?:value :|get (?:: function (?:" + NAME
                    + " )?)?\\( \\) \\{ return "
                    + NAME + " (?:\\. " + NAME + " |\\[ (?:" + STRING + ") \\] )?(?:; )?\\} (?:, )?\\} \\)))?");

    /** How TypeScript compiles {@code export * from}. */
    private static final Spelling STAR_CALL =
            new Spelling("__export", "(?:" + NAME + "\\.)?__export(?:Star)?\\(" + REQUIRE);

    /** How Babel and Rollup do: a variable for the module, then a loop over its keys. */
    private static final Spelling STAR_VARIABLE =
            new Spelling("forEach", "(" + NAME + ")\\x20*=\\x20*(?:_interopRequireWildcard\\()?" + REQUIRE);

    private static final Spelling STAR_LOOP = new Spelling(
            "forEach",
            "Object \\. keys \\( (" + NAME + ") \\) \\. forEach \\( function \\( (" + NAME
                    + ") \\) \\{ if \\( \\2 (?:=== [\"']default[\"'] \\|\\| \\2 === [\"']__esModule|!== [\"']default)");

    final Set<String> names = new LinkedHashSet<>();

    /** The specifiers of the modules whose exports it passes on. */
    final List<String> passedOn = new ArrayList<>();

    private final String text;
    private final Map<Integer, String> stringsByStart = new HashMap<>();
    private final Map<String, String> modulesByVariable = new HashMap<>();
    private final Map<String, Boolean> hasWord = new HashMap<>();
    private final Set<String> unsafeGetters = new HashSet<>();

    /** For code that a compiler made, which notes its exports where Node's scan finds them. */
    ExportScan(List<String> noted, List<String> specifiers) {
        this.text = "";
        names.addAll(noted);
        passedOn.addAll(specifiers);
    }

    /** The tree tells code from comments and strings, and the text at its nodes is what is matched. */
    ExportScan(Program program, JsRuntime runtime) {
        this.text = program.code();
        NavigableMap<Integer, IntConsumer> readers = new TreeMap<>();
        for (Syntax node : Tree.descendantsNear(program, "exports")) {
            if (node instanceof Expression.StringLiteral string) {
                stringsByStart.put(string.start(), string.value());
            } else if (node instanceof Expression.Identifier word
                    && List.of("exports", "module", "Object").contains(word.name())) {
                readers.put(word.start(), this::readAnywhere);
            }
        }
        for (Statement statement : program.body()) {
            int start = statement instanceof Statement.Declaration declaration
                    ? declaration.target().start()
                    : statement.start();
            IntConsumer topLevel = this::readAtTopLevel;
            readers.merge(start, topLevel, IntConsumer::andThen);
        }
        readers.forEach((start, reader) -> reader.accept(start));
        if (!runtime.has(LoaderChange.SCAN_KEEPS_REDEFINED_NAMES)) {
            names.removeAll(unsafeGetters);
        }
    }

    private @Nullable Matcher match(Spelling spelling, int start) {
        if (!hasWord.computeIfAbsent(spelling.word, text::contains)) {
            return null;
        }
        Matcher matcher = spelling.pattern().matcher(text).region(start, text.length());
        return matcher.lookingAt() ? matcher : null;
    }

    private void onMatch(Spelling spelling, int start, Consumer<Matcher> action) {
        Matcher found = match(spelling, start);
        if (found != null) {
            action.accept(found);
        }
    }

    private String stringIn(Matcher found, int group) {
        String unquoted = text.substring(found.start(group) + 1, found.end(group) - 1);
        return stringsByStart.getOrDefault(found.start(group), unquoted);
    }

    private void readAnywhere(int start) {
        onMatch(MEMBER, start, found -> names.add(found.group(1) != null ? found.group(1) : stringIn(found, 2)));
        onMatch(DEFINITION, start, found -> (found.group(2) != null ? names : unsafeGetters).add(stringIn(found, 1)));
        onMatch(WHOLE, start, found -> {
            passedOn.clear();
            if (found.group(1) != null) {
                readLiteral(found.end());
            } else if (found.group(2) != null) {
                passedOn.add(stringIn(found, 2));
            }
        });
    }

    private void readLiteral(int start) {
        Matcher entry = match(LITERAL_ENTRY, start);
        while (entry != null) {
            if (entry.group(1) != null) {
                names.add(entry.group(1));
            } else if (entry.group(2) != null) {
                names.add(stringIn(entry, 2));
            } else if (entry.group(3) != null) {
                passedOn.add(stringIn(entry, 3));
            }
            entry = entry.group(4).isEmpty() ? null : match(LITERAL_ENTRY, entry.end());
        }
    }

    private void readAtTopLevel(int start) {
        onMatch(STAR_CALL, start, found -> passedOn.add(stringIn(found, 1)));
        onMatch(STAR_VARIABLE, start, found -> modulesByVariable.put(found.group(1), stringIn(found, 2)));
        onMatch(STAR_LOOP, start, found -> {
            String specifier = modulesByVariable.get(found.group(1));
            if (specifier != null) {
                passedOn.add(specifier);
            }
        });
    }

    /**
     * A pattern that matters only in a text with some word, its own or that of a pattern which it goes with. It is
     * compiled no sooner, since that takes milliseconds.
     */
    private static final class Spelling {
        final String word;
        private final String source;
        private volatile @Nullable Pattern compiled;

        /** A space in the source stands for any blanks and comments. */
        Spelling(String word, String source) {
            this.word = word;
            this.source = source;
        }

        Pattern pattern() {
            Pattern pattern = compiled;
            if (pattern == null) {
                pattern = Pattern.compile(source.replace(" ", "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+"));
                compiled = pattern;
            }
            return pattern;
        }
    }
}
