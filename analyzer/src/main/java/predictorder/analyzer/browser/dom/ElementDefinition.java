package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.page.SimpleSelector;

/** What {@code customElements.define} has read from a class. Later changes to the class do not count. */
final class ElementDefinition {
    static final String CONNECTED = "connectedCallback";
    static final String DISCONNECTED = "disconnectedCallback";
    static final String ADOPTED = "adoptedCallback";
    static final String ATTRIBUTE_CHANGED = "attributeChangedCallback";

    private static final Set<String> RESERVED = SimpleSelector.tokens("""
            annotation-xml color-profile font-face font-face-src font-face-uri font-face-format font-face-name
            missing-glyph""");

    final String name;

    /** The tag of its elements, which differs from the name if the class extends a built-in element. */
    final String localName;

    final JsObject constructor;
    final Map<String, Value> callbacks = new LinkedHashMap<>();
    final Set<String> observedAttributes = new LinkedHashSet<>();

    /** The elements that are being upgraded, innermost last. {@code super()} takes one and leaves null. */
    final List<@Nullable Element> upgrading = new ArrayList<>();

    ElementDefinition(Realm realm, String name, String localName, JsObject constructor) {
        this.name = name;
        this.localName = localName;
        this.constructor = constructor;
        if (!(constructor.get(Names.PROTOTYPE) instanceof JsObject prototype)) {
            throw DomErrors.typeError();
        }
        for (String callback : List.of(CONNECTED, DISCONNECTED, ADOPTED, ATTRIBUTE_CHANGED)) {
            Value function = prototype.get(callback);
            if (function.isCallable()) {
                callbacks.put(callback, function);
            } else if (!function.isUndefined()) {
                throw DomErrors.typeError();
            }
        }
        Value observed =
                callbacks.containsKey(ATTRIBUTE_CHANGED) ? constructor.get("observedAttributes") : Undefined.VALUE;
        if (observed instanceof JsObject) {
            Iteration.toList(realm, observed).forEach(attribute -> observedAttributes.add(attribute.toStr()));
        } else if (observed instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        } else if (!observed.isUndefined()) {
            throw DomErrors.typeError();
        }
        for (String feature : List.of("disabledFeatures", "formAssociated")) {
            if (constructor.get(feature).isTruthy()) {
                throw Stop.unsupported("static " + feature);
            }
        }
    }

    /** https://html.spec.whatwg.org/multipage/custom-elements.html#valid-custom-element-name */
    static boolean isValidName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (i == 0 ? c < 'a' || c > 'z' : (c >= 'A' && c <= 'Z') || " \t\n\f\r\0/>".indexOf(c) >= 0) {
                return false;
            }
        }
        return name.contains("-") && !RESERVED.contains(name);
    }

    boolean extendsBuiltIn() {
        return !name.equals(localName);
    }

    /** What {@code super()} returns: the element that is being upgraded, or else a new one. */
    Element instantiate(Document document, JsObject prototype) {
        Element element;
        if (upgrading.isEmpty()) {
            element = document.createElement(localName);
            element.customName = name;
            element.definition = this;
            element.wasConstructed = true;
        } else {
            element = upgrading.set(upgrading.size() - 1, null);
        }
        if (element == null) {
            throw DomErrors.typeError();
        }
        element.setPrototype(prototype);
        return element;
    }
}
