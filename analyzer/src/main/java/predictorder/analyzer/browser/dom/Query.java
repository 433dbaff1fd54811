package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.grammar.page.CssSelector;
import predictorder.grammar.page.SimpleSelector;

/** A selector in use. */
final class Query {
    private final Node scope;
    private final @Nullable SimpleSelector simple;
    private final @Nullable CssSelector full;

    /** Throws the browser's SyntaxError for a selector that is not valid. */
    Query(Node scope, String selector) {
        this.scope = scope;
        this.simple = SimpleSelector.parse(selector);
        try {
            scope.realm().run.budget.charge(selector.length());
            this.full = simple == null ? new CssSelector(selector) : null;
        } catch (CssSelector.Problem problem) {
            String pseudoClass = problem.pseudoClass();
            throw pseudoClass == null ? DomErrors.named(scope.realm(), "SyntaxError") : Stop.unsupported(pseudoClass);
        }
    }

    /** The test for the elements of the tree that holds the given node, as that tree is now. */
    Predicate<Element> within(Node member) {
        if (full == null) {
            return Objects.requireNonNull(simple)::matches;
        }
        Node root = member.root();
        member.realm().run.budget.allocate(128L * root.findAll(any -> true).size());
        List<Element> roots = root instanceof Element element ? List.of(element) : root.childElements();
        Element own =
                scope instanceof Element element ? element : scope.document().rootElement();
        return full.matchesAmong(roots, own)::contains;
    }

    @Nullable
    Element first() {
        return scope.findFirst(within(scope));
    }

    List<Element> all() {
        return scope.findAll(within(scope));
    }
}
