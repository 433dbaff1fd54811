package predictorder.analyzer.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static predictorder.analyzer.browser.Pages.CHROME;
import static predictorder.analyzer.browser.Pages.assertMentions;
import static predictorder.analyzer.browser.Pages.assertOrders;
import static predictorder.analyzer.browser.Pages.assertStops;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Orders;
import predictorder.analyzer.browser.catalog.ApiInterface;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;

/** What a page's report says beyond its standard output. */
class PageTest {
    @Test
    void outputHasItsPlaceInThePage() {
        Order order = assertOrders("""
                <p>Text</p>
                  <button id="go" onclick="console.log('handler')">Go</button>
                <script>
                  console.log('script'); go.click();
                </script>
                """, "script handler").orders().get(0);
        assertEquals(
                List.of(new Place("page.html", 4, 3, 4, 24), new Place("page.html", 2, 28, 2, 50)),
                order.output().stream().map(OutputEntry::at).toList());
    }

    @Test
    void aClickListenerThatNothingTriggersShowsTheOption() {
        String page = "<p class='note'>Text</p><script>document.querySelector('p').onclick = () => {};</script>";
        assertMentions(assertOrders(page, "").diagnostics(), "--click 'p.note'");
        assertEquals(
                List.of(),
                assertOrders(page + "<!-- @user click p.note -->", "").diagnostics());
    }

    @Test
    void aClickThatCannotBeMadeIsExplained() {
        assertStops("<p>Text</p><!-- @user click #missing -->", "no element matches \"#missing\"");
        assertStops("<p>Text</p><!-- @user click p[ -->", "not a valid CSS selector");
    }

    @Test
    void aPageIsRejectedIfNoneOfItsScriptsParses() {
        Prediction prediction = Pages.predict("<p>Text</p>\n<script>if (;</script>", CHROME);
        assertEquals(List.of(), prediction.orders());
        assertEquals(2, prediction.diagnostics().get(0).at().line());
    }

    @Test
    void aScriptFromAnotherSiteIsNotReadAndMayDefineAnything() {
        Prediction prediction = Pages.predict("""
                <script src="https://cdn.example/library.js"></script>
                <script>$(() => console.log('ready')); console.log(typeof process);</script>
                """, CHROME);
        assertEquals(Set.of("undefined ready"), Orders.of(prediction));
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }

    @Test
    void imagesThatNothingListensToOnlyDelayLoad() {
        String images = IntStream.range(0, 40)
                .mapToObj(i -> "<img src='" + i + ".png'>")
                .collect(Collectors.joining());
        assertOrders(
                images + "<script>onload = () => console.log('load'); setTimeout(console.log, 900, 'timer')</script>",
                "load timer",
                "timer load");
    }

    @Test
    void aRequestCanFail() {
        assertOrders("""
                const request = new XMLHttpRequest();
                request.onloadend = () => console.log(request.status);
                request.open('GET', '/data');
                request.send();
                """, "200", "404", "0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new DOMParser()                               | DOMParser
            document.createElement("canvas").getContext(0) | HTMLCanvasElement.getContext
            document.body.attachInternals()               | HTMLBodyElement.attachInternals
            document.createRange()                        | createRange
            document.body.matches(":hover")               | :hover
            new MessageEvent("x").userActivation          | MessageEvent.userActivation
            new EventTarget().when("x")                   | EventTarget.when
            location.ancestorOrigins                      | Location.ancestorOrigins
            document.createElement("li").value            | HTMLLIElement.value
            document.body.text                            | HTMLBodyElement.text
            window.open("next.html")                      | window.open
            """)
    void whatHasNoModelIsNamed(String program, String name) {
        assertStops(program, name + " has no model");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chrome", "firefox"})
    void noRealGlobalIsMissing(String browser) {
        JsRuntime runtime = JsRuntime.parse(browser).orElseThrow();
        String real = ApiInterface.globals().names().stream()
                .filter(name -> ApiInterface.globals().has(name, runtime))
                .collect(Collectors.joining(" "));
        String program = "console.log('%s process require setImmediate'.split(' ').filter(n => !(n in window)).join())";
        assertOrders(CHROME.withRuntime(runtime), program.formatted(real), "process,require,setImmediate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "button", "details", "form", "img", "input", "label", "script", "select", "template"})
    void noMemberOfAnElementReadsAsUndefinedOrFaults(String tag) {
        for (String member : ApiInterface.ofTag(tag).names()) {
            if (ApiInterface.ofTag(tag).has(member, JsRuntime.CHROME)) {
                Prediction prediction = Pages.predict(
                        "console.log(typeof document.createElement('" + tag + "')." + member + ")", CHROME);
                assertFalse(Orders.of(prediction).contains("undefined"), member);
                if (Orders.of(prediction).contains("")) {
                    assertMentions(prediction.diagnostics(), member + " has no model");
                }
            }
        }
    }
}
