package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.MemberTable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.grammar.page.SimpleSelector;

/** {@code element.classList}. */
final class ClassList extends ComputedObject {
    static final MemberTable<ClassList> TABLE = new MemberTable<>(ClassList.class);

    static {
        TABLE.getter("length", list -> JsNumber.of(list.tokens().size()));
        TABLE.accessor("value", ClassList::value, (list, text) -> list.element.setAttribute("class", text.toText()));
        TABLE.method("toString", (list, call) -> list.value());
        TABLE.method(
                "item",
                (list, call) ->
                        Null.or(list.read(JsString.ofIndex(call.argument(0).toUint32()))));
        TABLE.method(
                "contains",
                (list, call) ->
                        JsBoolean.of(list.tokens().contains(call.argument(0).toStr())));
        TABLE.method("toggle", (list, call) -> JsBoolean.of(list.toggle(token(call, 0), call.argument(1))));
        TABLE.method("replace", (list, call) -> JsBoolean.of(list.replace(token(call, 0), token(call, 1))));
        TABLE.procedure("add", (list, call) -> list.change(call, List::addAll));
        TABLE.procedure("remove", (list, call) -> list.change(call, List::removeAll));
        TABLE.method("supports", (list, call) -> {
            throw DomErrors.typeError();
        });
        NodeList.borrowArrayMethods(TABLE);
    }

    private final Element element;

    ClassList(Element element) {
        super(element.document().classes.prototype("DOMTokenList"));
        this.element = element;
    }

    private String text() {
        return Objects.requireNonNullElse(element.attribute("class"), "");
    }

    private List<String> tokens() {
        element.realm().run.budget.allocate(text().length());
        return new ArrayList<>(SimpleSelector.tokens(text()));
    }

    @Override
    protected @Nullable Value read(JsString name) {
        long index = name.arrayIndex();
        return index >= 0 && index < tokens().size() ? element.realm().text(tokens().get((int) index)) : null;
    }

    @Override
    protected List<Key> names() {
        return indexes(tokens().size());
    }

    private Value value() {
        return element.realm().text(text());
    }

    private static String token(Call call, int index) {
        String token = call.argument(index).toStr();
        if (!SimpleSelector.tokens(token).contains(token)) {
            throw DomErrors.named(call.realm(), token.isEmpty() ? "SyntaxError" : "InvalidCharacterError");
        }
        return token;
    }

    /** Applies the edit to the present tokens and those that the call gives. */
    private void change(Call call, BiConsumer<List<String>, List<String>> edit) {
        List<String> given =
                IntStream.range(0, call.count()).mapToObj(i -> token(call, i)).toList();
        List<String> tokens = tokens();
        edit.accept(tokens, given);
        store(tokens);
    }

    private boolean toggle(String token, Value force) {
        List<String> tokens = tokens();
        boolean present = tokens.remove(token);
        boolean wanted = force.isUndefined() ? !present : force.isTruthy();
        if (wanted) {
            tokens.add(token);
        }
        if (wanted != present) {
            store(tokens);
        }
        return wanted;
    }

    private boolean replace(String token, String replacement) {
        List<String> tokens = tokens();
        boolean present = Collections.replaceAll(tokens, token, replacement);
        if (present) {
            store(tokens);
        }
        return present;
    }

    private void store(List<String> tokens) {
        if (!tokens.isEmpty() || element.hasAttribute("class")) {
            element.setAttribute("class", String.join(" ", new LinkedHashSet<>(tokens)));
        }
    }
}
