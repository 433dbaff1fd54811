package predictorder.analyzer.browser.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.page.HtmlParser;
import predictorder.grammar.page.Markup;
import predictorder.grammar.page.ScriptType;
import predictorder.grammar.page.WrittenValue;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/** What all runs of a page share: its markup, and its scripts once they are compiled. */
public final class PageFiles implements Constant {
    private static final String CLICK_COMMENT = "@user click ";

    final Sources sources;
    final List<Markup> markup;
    final List<String> clicks;
    private final Map<List<Object>, Script> handlers = new HashMap<>();

    private @Nullable Bundle bundle;

    /** Null for a page. */
    final @Nullable Script bareScript;

    /** Throws {@link SyntaxProblem}. */
    public PageFiles(Sources sources, Options options) {
        this.sources = sources;
        this.clicks = options.clicks().isEmpty() ? clicksIn(sources.entry().text()) : options.clicks();
        boolean isPage = isPage(sources.entry());
        this.markup = isPage ? HtmlParser.parsePage(sources.entry().text()) : List.of();
        this.bareScript = isPage ? null : compileBare(options.entry());
        parseInlineScripts();
    }

    /** By its name, or for text without a telling name by a tag at its start, with which no script can begin. */
    public static boolean isPage(SourceFile file) {
        String name = file.name().toLowerCase(Locale.ROOT);
        if (name.endsWith("js") || file.dialect() != Dialect.JAVASCRIPT) {
            return false;
        }
        return name.endsWith(".html")
                || name.endsWith(".htm")
                || file.text().stripLeading().startsWith("<");
    }

    /** Whether the text asks for a click in a comment. */
    public static boolean hasClicks(SourceFile file) {
        return file.text().contains(CLICK_COMMENT);
    }

    private static List<String> clicksIn(String text) {
        List<String> selectors = new ArrayList<>();
        for (int at = text.indexOf(CLICK_COMMENT); at >= 0; at = text.indexOf(CLICK_COMMENT, at)) {
            int start = at + CLICK_COMMENT.length();
            at = start;
            while (at < text.length()
                    && text.charAt(at) != '\n'
                    && !text.startsWith("-->", at)
                    && !text.startsWith("*/", at)) {
                at++;
            }
            selectors.add(text.substring(start, at).strip());
        }
        return selectors;
    }

    public EntryKind kind() {
        if (bareScript == null) {
            return EntryKind.PAGE;
        }
        return bareScript.program().goal() == Goal.MODULE ? EntryKind.MODULE : EntryKind.SCRIPT;
    }

    public boolean hasElementWithId(String id) {
        return markup.stream().anyMatch(node -> id.equals(node.attribute("id")));
    }

    private Script compileBare(@Nullable EntryKind asked) {
        SourceFile file = sources.entry();
        if (asked == EntryKind.MODULE || (asked == null && file.hasModuleExtension())) {
            return compile(file, Goal.MODULE);
        }
        try {
            return compile(file, Goal.SCRIPT);
        } catch (SyntaxProblem problem) {
            boolean needsModule = problem.reason() == SyntaxProblem.Reason.AWAIT_OUTSIDE_ASYNC
                    || problem.reason() == SyntaxProblem.Reason.MODULE_SYNTAX;
            if (asked != null || !needsModule) {
                throw problem;
            }
            return compileAsModuleOr(problem);
        }
    }

    private Script compileAsModuleOr(SyntaxProblem asScript) {
        try {
            return compile(sources.entry(), Goal.MODULE);
        } catch (SyntaxProblem asModule) {
            throw asModule.start() > asScript.start() ? asModule : asScript;
        }
    }

    /** A script that does not parse is an error that the page outlives, unless the page has no other. */
    private void parseInlineScripts() {
        SyntaxProblem first = null;
        boolean anyRuns = false;
        for (int i = 0; i < markup.size(); i++) {
            Markup tag = markup.get(i);
            if (!tag.isElement("script")) {
                continue;
            }
            ScriptType type = ScriptType.of(tag.attribute("type"), tag.attribute("nomodule") != null);
            Markup code = contentAt(i);
            anyRuns |= tag.attribute("src") != null;
            if (type.runs() && tag.attribute("src") == null && code != null) {
                try {
                    sources.parse(sources.entry(), code.start(), code.end(), type.goal());
                    anyRuns = true;
                } catch (SyntaxProblem problem) {
                    first = first == null ? problem : first;
                }
            }
        }
        if (first != null && !anyRuns) {
            throw first;
        }
    }

    /** The text of the script element at an index of the markup. */
    @Nullable
    Markup contentAt(int index) {
        boolean hasContent = index + 1 < markup.size()
                && markup.get(index + 1).depth() > markup.get(index).depth();
        return hasContent ? markup.get(index + 1) : null;
    }

    Bundle bundle() {
        if (bundle == null) {
            bundle = new Bundle(sources);
        }
        return bundle;
    }

    Script compile(SourceFile file, Goal goal) {
        return compile(new Site(file, 0, file.text().length()), goal);
    }

    /** Throws {@link SyntaxProblem}. */
    Script compile(Site code, Goal goal) {
        SourceFile file = code.file();
        return sources.scriptOf(
                file.dialect() == Dialect.JAVASCRIPT
                        ? sources.parse(file, code.start(), code.end(), goal)
                        : bundle().buildOf(file).parse(file, goal));
    }

    /** States that a script runs as it is compiled, if it is. */
    void statePremiseOf(Script script, Run run) {
        SourceFile file = script.program().source();
        if (file.dialect() != Dialect.JAVASCRIPT) {
            bundle().buildOf(file).statePremise(run);
        }
    }

    /** Compiles a text that is in no file. The same name and text always give the same script. */
    Script compileText(String name, String text, Goal goal) {
        return handlers.computeIfAbsent(List.of(name, text, goal), unused -> compile(new SourceFile(name, text), goal));
    }

    /** Compiles the code of an attribute inside a wrapper. Its places are those at which the attribute is written. */
    Script compileHandler(String opening, String code, String closing, @Nullable Site at) {
        String text = opening + code + closing;
        if (at == null) {
            return compileText(sources.entry().name(), text, Goal.SCRIPT);
        }
        return handlers.computeIfAbsent(List.of(at, text), unused -> {
            int[] written = WrittenValue.offsets(code, at.file().text(), at.start(), at.end());
            IntUnaryOperator offsets =
                    offset -> written[Math.max(0, Math.min(offset - opening.length(), code.length()))];
            return compile(at.file().embed(text, offsets), Goal.SCRIPT);
        });
    }

    /** The file that a URL names, where the page's folder stands for the root of the site; null if there is none. */
    @Nullable
    SourceFile read(SourceFile from, String url) {
        String path = url.strip().split("[?#]", 2)[0];
        return path.startsWith("/") ? sources.read(sources.entry(), "." + path) : sources.read(from, path);
    }
}
