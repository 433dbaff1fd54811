package predictorder.javascript.standin.java.text;

import org.teavm.jso.JSBody;

public final class Normalizer {
    private Normalizer() {}

    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    public static String normalize(CharSequence text, Form form) {
        return normalized(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalized(String text, String form);
}
