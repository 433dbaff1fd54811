package predictorder.analyzer.browser;

import static predictorder.analyzer.browser.Pages.assertMentions;
import static predictorder.analyzer.browser.Pages.assertOrders;
import static predictorder.analyzer.browser.Pages.assertStops;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.analyzer.report.Prediction;

/** Scripts that come without their page, which no recording can show. */
class SnippetTest {
    private static final String TWO_BOXES = """
            const outer = document.querySelector('.outer');
            const inner = %s.querySelector('.inner');
            outer.addEventListener('click', () => console.log('outer'));
            inner.addEventListener('click', () => console.log('inner'));
            inner.click();
            """;

    @Test
    void anElementThatIsLookedUpIsAssumedToExist() {
        Prediction prediction = assertOrders("""
                // @user click #save
                document.getElementById('save').onclick = (event) => console.log(event.target.textContent);
                document.body.onclick = () => console.log(document.querySelector('#save').id);
                """, "‹content of #save› save");
        assertMentions(prediction.assumptions(), "#save is assumed to exist");
    }

    @Test
    void nestingIsNotGuessed() {
        assertStops(TWO_BOXES.formatted("document"), "whether .inner lies inside .outer");
        assertStops("""
                new MutationObserver(() => {}).observe(document.querySelector('#list'), { childList: true, subtree: true });
                document.querySelector('#item').append('text');
                """, "whether #item lies inside #list");
    }

    @Test
    void aLookupFromAnElementShowsTheNesting() {
        assertOrders(TWO_BOXES.formatted("outer"), "inner outer");
        assertOrders(TWO_BOXES.formatted("document").replace("'.inner'", "'.outer > .inner'"), "inner outer");
    }

    @Test
    void nestingDoesNotMatterToOtherEventsOrBetweenButtons() {
        assertOrders(TWO_BOXES.formatted("document").replaceFirst("'click'", "'keydown'"), "inner");
        assertOrders(TWO_BOXES.formatted("document").replace("'.outer'", "'button.outer'"), "inner");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            document.querySelector("#a").parentNode     | where #a stands
            document.querySelector("#a").children       | what #a contains
            document.querySelector("#form").user.value  | what #form contains
            document.querySelectorAll("li").length      | how many elements match li
            """)
    void whatOnlyThePageKnowsIsAskedFor(String program, String words) {
        assertStops(program, words);
    }

    @Test
    void anItemOfAListIsAssumedButAnElementThatWasRemovedIsGone() {
        assertOrders("""
                const first = document.getElementsByClassName('tab')[0];
                console.log(first === document.querySelector('.tab'), first === document.querySelectorAll('.tab')[1]);
                document.getElementById('note').remove();
                console.log(document.querySelector('#note'));
                """, "true false null");
    }
}
