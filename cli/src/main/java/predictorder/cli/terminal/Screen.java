package predictorder.cli.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.DisplayWidth;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.grammar.syntax.SourceFile;

/** Lays out lines of a text report. The width is fixed, so that the same input gives the same bytes everywhere. */
public final class Screen {
    public static final int WIDTH = 100;
    private static final int WIDEST_GUTTER = 30;
    private static final int LONGEST_PARAGRAPH = 12 * WIDTH;
    private static final String CLOSING_MARKS = "，。；：、！？）」”’";

    private final Writer out;
    private final Wording wording;
    private final boolean colored;

    Screen(Writer out, Wording wording, boolean colored) {
        this.out = out;
        this.wording = wording;
        this.colored = colored;
    }

    public Wording wording() {
        return wording;
    }

    public String words(String key, Object... arguments) {
        return wording.text(key, arguments);
    }

    public String paint(Color color, String text) {
        return colored ? color.apply(text) : text;
    }

    /** Writes the text as it is. Whatever comes from the program must have passed through {@link SafeText}. */
    public void line(String text) {
        try {
            out.append(text.stripTrailing()).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void blankLine() {
        line("");
    }

    /** A blank line and a title. */
    public void heading(String text) {
        blankLine();
        paragraph("", Color.BOLD, text);
    }

    /** Makes any text safe and wraps it. Later lines are indented as far as the prefix reaches. */
    public void paragraph(String prefix, Color color, String text) {
        paragraph(prefix, " ".repeat(DisplayWidth.of(prefix)), Color.PLAIN, color, text);
    }

    /** The same, with a margin of its own for the later lines. */
    public void paragraph(String firstMargin, String laterMargin, Color marginColor, Color color, String text) {
        String safe = SafeText.of(text, LONGEST_PARAGRAPH);
        int start = 0;
        do {
            String margin = start == 0 ? firstMargin : laterMargin;
            int end = endOfLine(safe, start, Math.max(WIDTH - DisplayWidth.of(margin), WIDTH / 4));
            line(paint(marginColor, margin) + paint(color, safe.substring(start, end)));
            start = safe.startsWith(" ", end) ? end + 1 : end;
        } while (start < safe.length());
    }

    /** Breaks at a space or, as Chinese has none, before a wide character that is not a closing mark. */
    private static int endOfLine(String text, int start, int columns) {
        int fit = DisplayWidth.endOfFit(text, start, columns);
        if (fit == text.length()) {
            return fit;
        }
        for (int end = fit; end > start; end = text.offsetByCodePoints(end, -1)) {
            int next = text.codePointAt(end);
            if (next == ' ' || (DisplayWidth.of(next) == 2 && CLOSING_MARKS.indexOf(next) < 0)) {
                return end;
            }
        }
        return fit;
    }

    /** Such as "line 4", or "lib/util.js:4" outside the main file; empty without a place. */
    public String lineLabel(@Nullable Place at) {
        return at == null ? "" : SafeText.of(wording().text(at.title()));
    }

    /** What stands beside a step. It leaves out the package, which the step's own sentence names. */
    public String gutter(Step step) {
        String label = step.at() == null ? "" : lineLabel(step.at().withoutPackage());
        int excess = label.codePointCount(0, label.length()) - WIDEST_GUTTER;
        return excess <= 0 ? label : "…" + label.substring(label.offsetByCodePoints(0, excess + 1));
    }

    /** The message, then its place and the source line with a caret. */
    public void diagnostic(Diagnostic diagnostic, List<SourceFile> sources) {
        Color color = switch (diagnostic.severity()) {
            case ERROR -> Color.RED;
            case WARNING -> Color.YELLOW;
            case INFO -> Color.CYAN;
        };
        String label = words(
                "text.labelled",
                Phrase.of("text." + diagnostic.severity().name().toLowerCase(Locale.ROOT)),
                "");
        paragraph(label, " ".repeat(DisplayWidth.of(label)), color, Color.PLAIN, diagnostic.message());
        Place at = diagnostic.at();
        if (at != null) {
            String where = SafeText.of(at.file()) + ":" + at.line() + ":" + at.column();
            Place inner = at.inner();
            line(paint(Color.DIM, "  " + (inner == null ? where : words("run.line-via", where, lineLabel(inner)))));
            excerpt(at, sources, color);
        }
    }

    /** The source line of a place, with carets under it. */
    public void excerpt(Place at, List<SourceFile> sources, Color color) {
        for (SourceFile source : sources) {
            if (source.name().equals(at.file())) {
                Excerpt excerpt = Excerpt.of(source, at);
                String number = DisplayWidth.padLeft(Integer.toString(at.line()), 5);
                line(paint(Color.DIM, number + " │ ") + excerpt.code());
                line(paint(Color.DIM, " ".repeat(number.length()) + " │ ") + paint(color, excerpt.carets()));
                return;
            }
        }
    }
}
