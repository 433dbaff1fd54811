package predictorder.cli.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.terminal.SafeText;

/** Finds the column that holds the answers, and refuses to guess between two. */
public final class AnswerColumn {
    private static final Pattern HEADER =
            Pattern.compile("(?i)(?:your |student |你的|学生)?(?:answers?|responses?|output|答案|回答|作答|输出)");
    private static final Pattern QUESTION = Pattern.compile("(?i)answer|output|print|答案|回答|输出|打印");
    private static final int SAMPLED_ROWS = 30;

    private AnswerColumn() {}

    static boolean isHeader(String cell, @Nullable String given) {
        return given == null
                ? HEADER.matcher(plain(cell)).matches()
                : plain(cell).equalsIgnoreCase(plain(given));
    }

    private static String plain(String header) {
        return header.replaceAll("[\\h\\v]+", " ").strip();
    }

    public static int named(ClassSheet sheet, String name) {
        List<Integer> columns = columns(sheet, header -> isHeader(header, name));
        if (columns.size() != 1) {
            String key = columns.isEmpty() ? "sheet.no-such-column" : "sheet.column-twice";
            throw new UsageException(key, sheet.name(), name, quoted(sheet, columns(sheet, header -> true)));
        }
        return columns.get(0);
    }

    /** The cells that {@link #found} asks about. */
    public static Set<String> sample(ClassSheet sheet) {
        Set<String> cells = new LinkedHashSet<>(sheet.headers());
        for (int row : sampledRows(sheet)) {
            for (int column = 0; column < sheet.headers().size(); column++) {
                cells.add(sheet.cell(row, column));
            }
        }
        return cells;
    }

    private static List<Integer> sampledRows(ClassSheet sheet) {
        List<Integer> rows = sheet.studentRows();
        return rows.subList(0, Math.min(rows.size(), SAMPLED_ROWS));
    }

    /** The one column that is headed as the answers, or whose cells look like the output. */
    public static int found(ClassSheet sheet, Predicate<String> looksLikeOutput) {
        int[] hits = new int[sheet.headers().size()];
        for (int row : sampledRows(sheet)) {
            for (int column = 0; column < hits.length; column++) {
                hits[column] += looksLikeOutput.test(sheet.cell(row, column)) ? 1 : 0;
            }
        }
        int most = Arrays.stream(hits).max().orElse(0);
        List<Integer> likely = new ArrayList<>();
        for (int column = 0; column < hits.length; column++) {
            // A remark that quotes the output now and then does not make a second column of answers.
            if (3 * hits[column] > most || isHeader(sheet.headers().get(column), null)) {
                likely.add(column);
            }
        }
        if (likely.isEmpty()) {
            likely = columns(sheet, header -> QUESTION.matcher(header).find());
        }
        if (likely.isEmpty()) {
            throw new UsageException("sheet.no-column", sheet.name(), quoted(sheet, columns(sheet, header -> true)));
        } else if (likely.size() > 1) {
            throw new UsageException("sheet.which-column", sheet.name(), quoted(sheet, likely));
        } else if (looksLikeOutput.test(sheet.headers().get(likely.get(0)))) {
            throw new UsageException("sheet.no-headers", sheet.name(), sheet.headerRow() + 1);
        }
        return likely.get(0);
    }

    private static List<Integer> columns(ClassSheet sheet, Predicate<String> header) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < sheet.headers().size(); column++) {
            if (header.test(sheet.headers().get(column))) {
                columns.add(column);
            }
        }
        return columns;
    }

    private static String quoted(ClassSheet sheet, List<Integer> columns) {
        StringJoiner names = new StringJoiner(", ");
        for (int column : columns) {
            names.add('"' + SafeText.of(plain(sheet.headers().get(column)), 80) + '"');
        }
        return names.toString();
    }
}
