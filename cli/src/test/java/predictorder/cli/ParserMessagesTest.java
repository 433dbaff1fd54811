package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.js.parser.ECMAErrors;
import java.text.MessageFormat;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Resources;

class ParserMessagesTest {
    @Test
    void eachReadsAsMessageFormatHasIt() {
        Properties patterns = Resources.properties("/com/oracle/js/parser/resources/Messages.properties");
        List<String> keys = patterns.stringPropertyNames().stream()
                .filter(key -> key.startsWith("parser.") || key.startsWith("lexer."))
                .toList();
        assertTrue(keys.size() > 50, keys.toString());
        String[] arguments = {"it's {1}", "second", "third"};
        for (String key : keys) {
            assertEquals(
                    new MessageFormat(patterns.getProperty(key)).format(arguments),
                    ECMAErrors.getMessage(key, arguments),
                    key);
        }
    }
}
