package predictorder.cli.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Input;
import predictorder.cli.command.UnreadableException;
import predictorder.grammar.syntax.SourceFile;

/** A sheet with a row of headers, perhaps under a title, and then a row for each student. Rows count from 0. */
public final class ClassSheet {
    private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(?:xls[xmb]?|ods|numbers|et)");
    /** The likeliest first. */
    private static final List<Pattern> STUDENT_HEADERS = List.of(
            Pattern.compile("(?i)\\bname\\b|姓名"),
            Pattern.compile("(?i)student|learner|pupil|学号|学生"),
            Pattern.compile("(?i)e-?mail|user|\\bid\\b|邮箱"));

    private static final List<String> ADDED_HEADERS = List.of("verdict", "mistake");

    private final String name;
    private final Grid grid;
    private final int headerRow;

    private ClassSheet(String name, Grid grid, int headerRow) {
        this.name = name;
        this.grid = grid;
        this.headerRow = headerRow;
    }

    /** The name of the answer column, if it is given, also tells which row holds the headers. */
    public static ClassSheet read(Input input, @Nullable String answerHeader) throws UnreadableException {
        String name = input.name();
        SourceFile file = input.read().file();
        if (WORKBOOK.matcher(name).matches() || file.text().startsWith("PK\3\4")) {
            throw new UsageException("sheet.workbook", name);
        }
        if (file.nextReplaced(0) >= 0 || file.text().indexOf('\0') >= 0) {
            throw new UsageException("sheet.not-utf8", name);
        }
        Grid grid = Grid.read(file.text());
        if (!grid.isWhole()) {
            throw new UsageException("sheet.bad-quote", name, grid.rows().size() + 1);
        }
        ClassSheet sheet = new ClassSheet(name, grid, headerRow(grid, answerHeader));
        if (sheet.studentRows().isEmpty()) {
            throw new UsageException("sheet.empty", name);
        }
        for (int row : sheet.studentRows()) {
            if (Grid.extent(grid.rows().get(row)) > sheet.headers().size()) {
                throw new UsageException("sheet.long-row", name, row + 1, sheet.headerRow + 1);
            }
        }
        return sheet;
    }

    /** A title is narrower than the rows under it, and names no column. */
    private static int headerRow(Grid grid, @Nullable String answerHeader) {
        int usualExtent = grid.commonest(Grid::extent);
        for (int i = 0; i < grid.rows().size(); i++) {
            List<String> row = grid.rows().get(i);
            if (Grid.extent(row) >= usualExtent
                    || row.stream().anyMatch(cell -> AnswerColumn.isHeader(cell, answerHeader))) {
                return i;
            }
        }
        return 0;
    }

    public String name() {
        return name;
    }

    int headerRow() {
        return headerRow;
    }

    public List<String> headers() {
        return grid.rows().get(headerRow);
    }

    /** The rows under the headers, but for empty ones and the headers again. */
    public List<Integer> studentRows() {
        List<Integer> indexes = new ArrayList<>();
        for (int i = headerRow + 1; i < grid.rows().size(); i++) {
            List<String> row = grid.rows().get(i);
            if (Grid.extent(row) > 0 && !row.equals(headers())) {
                indexes.add(i);
            }
        }
        return indexes;
    }

    /** Empty beyond the end of the row. */
    public String cell(int row, int column) {
        List<String> cells = grid.rows().get(row);
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** The column that tells the students apart, or -1 if there are only answers. */
    public int studentColumn(int answerColumn) {
        for (Pattern header : STUDENT_HEADERS) {
            for (int column = 0; column < headers().size(); column++) {
                if (column != answerColumn
                        && header.matcher(headers().get(column)).find()) {
                    return column;
                }
            }
        }
        return answerColumn > 0 ? 0 : headers().size() > 1 ? 1 : -1;
    }

    /** The sheet with a verdict and a mistake after each of the given rows, in place of those of an earlier run. */
    public Grid marked(Map<Integer, List<String>> marks) {
        int size = headers().size();
        int kept = size > 2 && headers().subList(size - 2, size).equals(ADDED_HEADERS) ? size - 2 : size;
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < grid.rows().size(); i++) {
            List<String> row = new ArrayList<>();
            for (int column = 0;
                    column < Math.max(kept, i < headerRow ? grid.rows().get(i).size() : 0);
                    column++) {
                row.add(cell(i, column));
            }
            row.addAll(i == headerRow ? ADDED_HEADERS : marks.getOrDefault(i, List.of("", "")));
            rows.add(row);
        }
        return new Grid(grid.separator(), rows, true);
    }
}
