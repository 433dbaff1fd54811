package predictorder.cli.sheet;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cells of a CSV or TSV text.
 *
 * @param isWhole false if a misplaced quote ended the reading after these rows
 */
public record Grid(char separator, List<List<String>> rows, boolean isWhole) {
    /** Excel's way to name the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)sep=(.)\\R");
    /** What a spreadsheet would compute. A signed number is harmless. */
    private static final Pattern FORMULA = Pattern.compile("\\s*+(?:[=@]|[+-](?![\\d.]*+\\z))");

    /** Reads with the separator that gives the most rows of one width. */
    static Grid read(String text) {
        Matcher named = SEPARATOR_LINE.matcher(text);
        if (named.lookingAt()) {
            return read(text.substring(named.end()), separatedBy(named.group(1).charAt(0)));
        }
        // Google Sheets writes TSV without quoting, so a cell there may start with a quote of its own.
        List<CsvSchema> dialects =
                List.of(separatedBy('\t'), separatedBy('\t').withoutQuoteChar(), separatedBy(';'), separatedBy(','));
        Grid best = read(text, separatedBy(','));
        int mostRows = 0;
        for (CsvSchema dialect : dialects) {
            Grid grid = read(text, dialect);
            int width = grid.commonest(List::size);
            int rows =
                    (int) grid.rows.stream().filter(row -> row.size() == width).count();
            if (width > 1 && rows > mostRows) {
                best = grid;
                mostRows = rows;
            }
        }
        return best;
    }

    private static CsvSchema separatedBy(char separator) {
        return CsvSchema.emptySchema().withColumnSeparator(separator);
    }

    private static Grid read(String text, CsvSchema dialect) {
        List<List<String>> rows = new ArrayList<>();
        try (CsvParser parser = new CsvFactory().createParser(text)) {
            parser.setSchema(dialect);
            List<String> row = new ArrayList<>();
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.END_ARRAY) {
                    rows.add(List.copyOf(row));
                    row.clear();
                } else if (token.isScalarValue()) {
                    row.add(parser.getText());
                }
            }
            return new Grid(dialect.getColumnSeparator(), rows, true);
        } catch (IOException misplacedQuote) {
            return new Grid(dialect.getColumnSeparator(), rows, false);
        }
    }

    /** The commonest measure of the rows that are not empty; of two, the larger. */
    int commonest(ToIntFunction<List<String>> measure) {
        Map<Integer, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
        for (List<String> row : rows) {
            if (extent(row) > 0) {
                counts.merge(measure.applyAsInt(row), 1, Integer::sum);
            }
        }
        return counts.isEmpty()
                ? 0
                : Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    /** The number of cells up to the last that is filled. */
    static int extent(List<String> row) {
        int extent = row.size();
        while (extent > 0 && row.get(extent - 1).isBlank()) {
            extent--;
        }
        return extent;
    }

    /** Starts with a byte order mark, without which Excel does not read UTF-8. */
    public void write(Writer out) throws IOException {
        out.write('\uFEFF');
        try (CsvGenerator csv = new CsvFactory().createGenerator(out)) {
            csv.enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS);
            csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            csv.setSchema(separatedBy(separator).withLineSeparator("\r\n"));
            for (List<String> row : rows) {
                csv.writeStartArray();
                for (String cell : row) {
                    csv.writeString(FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell);
                }
                csv.writeEndArray();
            }
        }
    }
}
