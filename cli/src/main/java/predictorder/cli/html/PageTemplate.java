package predictorder.cli.html;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.StringJoiner;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.report.Wording;
import predictorder.cli.json.JsonText;

/** One self-contained page: its data, its words, and the scripts that show them. */
final class PageTemplate {
    /** In the order in which they need each other. */
    private static final List<String> SCRIPTS =
            List.of("elements", "layout", "output", "source", "console", "queues", "player", "question", "page");

    private PageTemplate() {}

    static void write(Writer out, Wording wording, JsonText.Fields content) throws IOException {
        String data = JsonText.object(json -> {
            content.write(json);
            json.writeFieldName("words");
            StepperPage.writeWords(json, wording);
        });
        StringJoiner scripts = new StringJoiner("\n");
        SCRIPTS.forEach(name -> scripts.add(resource(name + ".js")));
        // Without a "<", nothing in the data can end its script element or open a comment.
        String inert = data.replace("<", "\\u003c");
        out.write(resource("page.html")
                .replace("/* page.css */", resource("page.css"))
                .replace("/* page.js */", scripts.toString())
                .replace("\"report.json\"", inert));
    }

    private static String resource(String name) {
        return Resources.text("/stepper/" + name);
    }
}
