package predictorder.grammar.page;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** Any CSS selector, which jsoup matches against a copy of the tree. */
public final class CssSelector {
    /** The pseudo-classes that depend on more than the markup. The copy carries each as an attribute. */
    public static final Set<String> STATES = Set.of("checked", "disabled", "enabled", "focus", "defined");

    private static final String SCOPE = "scope";
    private static final String STATE_PREFIX = "_state-";
    private static final Set<String> STRUCTURAL = SimpleSelector.tokens("""
            not is has root empty first-child last-child only-child nth-child nth-last-child
            first-of-type last-of-type only-of-type nth-of-type nth-last-of-type""");

    /** An escape, a string, an attribute test, a pseudo-class, a name that starts with a digit, or a class. */
    private static final Pattern PART =
            Pattern.compile("\\\\.|\"[^\"]*+\"|'[^']*+'|\\[(?:\\\\.|\"[^\"]*+\"|'[^']*+'|[^]])*+]?"
                    + "|::?([\\w-]++)|([#.]\\d)|\\.((?:[\\w\\P{ASCII}-]|\\\\.)++)");

    private static final String TEST_PREFIX = "_test-";

    /** jsoup ignores the case of an attribute's value, so the copy carries the outcome of each test as an attribute. */
    private final List<AttributeSelector> tests = new ArrayList<>();

    private final Evaluator evaluator;

    /** A selector that cannot be used. */
    public static final class Problem extends RuntimeException {
        private final @Nullable String pseudoClass;

        private Problem(@Nullable String pseudoClass) {
            super(null, null, false, false);
            this.pseudoClass = pseudoClass;
        }

        /** The pseudo-class that has no model, such as {@code :hover}; null if the selector is not valid at all. */
        public @Nullable String pseudoClass() {
            return pseudoClass;
        }
    }

    /** Throws {@link Problem}. */
    public CssSelector(String text) {
        String query = PART.matcher(text.strip()).replaceAll(part -> Matcher.quoteReplacement(translate(part)));
        // jsoup takes a combinator at the start, which a browser does not.
        if (query.isEmpty() || ">+~".indexOf(query.charAt(0)) >= 0) {
            throw new Problem(null);
        }
        try {
            evaluator = Selector.evaluatorOf(query);
        } catch (Selector.SelectorParseException e) {
            throw new Problem(null);
        }
    }

    private String translate(MatchResult part) {
        String pseudoClass = part.group(1);
        if (part.group(2) != null) {
            throw new Problem(null);
        }
        if (part.group().startsWith("[")) {
            AttributeSelector test = AttributeSelector.parse(part.group());
            if (test == null) {
                throw new Problem(null);
            }
            tests.add(test);
            return "[" + TEST_PREFIX + tests.size() + "]";
        }
        if (part.group(3) != null) {
            return "[" + classAttribute(Selector.unescapeCssIdentifier(part.group(3))) + "]";
        }
        if (pseudoClass == null || STRUCTURAL.contains(pseudoClass)) {
            return part.group();
        }
        if (STATES.contains(pseudoClass) || pseudoClass.equals(SCOPE)) {
            return "[" + STATE_PREFIX + pseudoClass + "]";
        }
        throw new Problem(part.group());
    }

    /** jsoup ignores the case of a class, so the copy carries each class as an attribute that spells it in hex. */
    private static String classAttribute(String name) {
        return "_class-" + HexFormat.of().formatHex(name.getBytes(StandardCharsets.UTF_8));
    }

    /** The elements that match among these and their descendants. The scope is what {@code :scope} means. */
    public Set<Selectable> matchesAmong(List<? extends Selectable> roots, @Nullable Selectable scope) {
        Document document = new Document("");
        IdentityHashMap<Element, Selectable> originals = new IdentityHashMap<>();
        Deque<Element> unfilled = new ArrayDeque<>();
        for (Element copy = document; copy != null; copy = unfilled.poll()) {
            for (Selectable child : copy == document
                    ? roots
                    : Objects.requireNonNull(originals.get(copy)).childElements()) {
                Element childCopy = copyOf(child, child == scope);
                copy.appendChild(childCopy);
                originals.put(childCopy, child);
                unfilled.add(childCopy);
            }
        }
        Set<Selectable> matches = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Element copy : document.select(evaluator)) {
            if (copy != document) {
                matches.add(originals.get(copy));
            }
        }
        return matches;
    }

    private Element copyOf(Selectable element, boolean isScope) {
        Element copy = new Element(element.localName().isEmpty() ? "unknown-element" : element.localName());
        element.attributes().forEach(copy::attr);
        for (String name : SimpleSelector.tokens(copy.attr("class"))) {
            copy.attr(classAttribute(name), true);
        }
        for (int i = 0; i < tests.size(); i++) {
            copy.attr(TEST_PREFIX + (i + 1), tests.get(i).matches(element));
        }
        for (String state : STATES) {
            copy.attr(STATE_PREFIX + state, element.isInState(state));
        }
        copy.attr(STATE_PREFIX + SCOPE, isScope);
        return element.hasText() ? copy.appendText("text") : copy;
    }
}
