package predictorder.cli.playground;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import predictorder.cli.CliRun;
import predictorder.cli.browser.Browser;

/** The playground in a browser. Each action returns when the page has its answer. */
record PlaygroundTab(Browser browser) {
    static final Path SITE = Path.of(System.getProperty("playground", "../target/playground"))
            .toAbsolutePath()
            .normalize();
    static final String LOCAL_PAGE = SITE.resolve("index.html").toUri().toString();

    /** The {@code code} of a link, as docs/playground.md describes it and with none of the page's own code. */
    static String code(String program) throws IOException {
        return code(program.getBytes(StandardCharsets.UTF_8));
    }

    static String code(byte[] program) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream packer = new DeflaterOutputStream(packed)) {
            packer.write(program);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    void load(String address) throws Exception {
        browser.visit("about:blank");
        browser.visit(address);
        settle();
    }

    /** Follows a link within the open page, which is quicker than loading it again. */
    void follow(String fragment) throws Exception {
        browser.evaluate("""
                (fragment => new Promise(resolve => {
                  editor.on('changes', function opened() { editor.off('changes', opened); resolve(); });
                  history.replaceState(history.state, '', '#');
                  location.hash = fragment;
                }))""" + "(" + quoted(fragment) + ")");
        settle();
    }

    void open(String program) throws Exception {
        follow("v=1&code=" + code(program));
    }

    /** Unlike the other actions, this does not wait. */
    void paste(String program) throws Exception {
        browser.evaluate("editor.setValue(" + quoted(program) + ")");
    }

    void choose(String list, String value) throws Exception {
        browser.evaluate(
                "Object.assign(byId('%s'), { value: '%s' }).dispatchEvent(new Event('change'))".formatted(list, value));
        settle();
    }

    void click(String selector) throws Exception {
        browser.click(selector);
        settle();
    }

    void clickLine(String text) throws Exception {
        browser.click("#printed .text", text);
        settle();
    }

    void settle() throws Exception {
        browser.await("""
                document.querySelector('#loading[hidden]') && !document.querySelector('.late')
                  && document.querySelector('#bench[aria-busy="false"], #stepper:not([hidden])')
                  && !analyzer.running""");
    }

    List<String> printed() throws Exception {
        return browser.texts("#printed .text");
    }

    /** Each hint after the number of its line, such as "2: #1". */
    List<String> hints() throws Exception {
        JsonNode hints = browser.evaluate("""
                editor.getAllMarks().filter(mark => mark.replacedWith)
                  .sort((a, b) => a.find().line - b.find().line)
                  .map(mark => `${mark.find().line + 1}: ${mark.replacedWith.innerText}`)""");
        return hints.valueStream().map(JsonNode::asText).toList();
    }

    String program() throws Exception {
        return browser.evaluate("editor.getValue()").asText();
    }

    private static String quoted(String text) throws IOException {
        return CliRun.JSON.writeValueAsString(text);
    }
}
