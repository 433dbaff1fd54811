package predictorder.analyzer.value;

/** The language's library, as a realm asks for it piece by piece. */
public interface Library {
    NativeClass create(Realm realm, Intrinsic intrinsic);

    /** Defines the language's own globals. */
    void defineGlobals(Realm realm, Members globals);
}
