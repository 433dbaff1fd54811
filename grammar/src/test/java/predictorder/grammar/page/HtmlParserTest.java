package predictorder.grammar.page;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlParserTest {
    private static String outline(List<Markup> nodes) {
        return nodes.stream()
                .map(node -> node.depth() + ":" + node.text().strip())
                .collect(Collectors.joining(" "));
    }

    @Test
    void suppliesTheElementsThatAPageLeavesOut() {
        assertEquals(
                "0:html 0:html 1:head 2:title 3:T 1:body 2:table 3:tbody 4:tr 5:td 6:a & b",
                outline(HtmlParser.parsePage("<!doctype html>\n<title>T</title><table><td>a &amp; b")));
    }

    @Test
    void parsesAFragmentAsTheContentOfItsElement() {
        assertEquals("0:td 1:x", outline(HtmlParser.parseFragment("<td>x", "tr")));
        assertEquals("0:x", outline(HtmlParser.parseFragment("<td>x", "div")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", "<p>\r\n\r\n</p>\r\n", "<p>😀 中文 &lt;</p>", "<!-- <script>no</script> -->"})
    void scriptsAndHandlersKeepTheirOffsets(String before) {
        String code = "\r\nif (a < b && c) log('<p>');\r\n";
        String page = before + "<script onload='done()'>" + code + "</script>";
        List<Markup> nodes = HtmlParser.parsePage(page);
        Markup tag = nodes.get(nodes.size() - (nodes.get(nodes.size() - 1).isElement("body") ? 3 : 2));
        Markup content = nodes.get(nodes.indexOf(tag) + 1);
        assertEquals(code, page.substring(content.start(), content.end()));
        assertEquals(page.indexOf("done()"), tag.attributes().get(0).start());
    }
}
