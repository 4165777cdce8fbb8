// cargo-quad-apk fills these sections into miniquad's MainActivity.java. It does not desugar, so: no lambdas.
// The Rust half is src/launch/android.

//% IMPORTS
import android.content.ContentResolver;
import android.content.pm.ActivityInfo;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.VibrationAttributes;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.provider.Settings;
import android.view.DisplayCutout;
import android.view.WindowInsetsController;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.lang.ref.WeakReference;
import java.util.Collections;
//% END

//% MAIN_ACTIVITY_ON_CREATE
view.getHolder().removeCallback(view);
view.getHolder().addCallback(host);

Controls controls = new Controls();
view.setOnTouchListener(controls);
view.setOnGenericMotionListener(controls);
view.setOnKeyListener(controls);
view.setDefaultFocusHighlightEnabled(false);
if (Build.VERSION.SDK_INT >= 33) BackGesture.register(this);
setVolumeControlStream(AudioManager.STREAM_MUSIC);

Edges edges = new Edges();
layout.setOnApplyWindowInsetsListener(edges);
view.addOnLayoutChangeListener(edges);
followSystem();
//% END

//% MAIN_ACTIVITY_ON_RESUME
followSystem();
//% END

//% MAIN_ACTIVITY_BODY
private static final int SMALLEST_TABLET_DP = 600;

private static Host host;

/**
 * Hides miniquad's class of this name inside the Activity. The engine hears nothing of an Activity's life: it frees
 * itself twice when one is re-created, and learns of a pause only after the resume.
 */
private static final class QuadNative {
    static void activityOnCreate(MainActivity activity) {
        if (host == null) {
            host = new Host(activity.getApplicationContext());
            quad_native.QuadNative.activityOnCreate(host);
        }
        host.activity = new WeakReference<>(activity);
    }

    static void activityOnResume() {
        Host.setPaused(false);
    }

    static void activityOnPause() {
        Host.setPaused(true);
    }

    static void activityOnDestroy() {}
}

@Override
public void onConfigurationChanged(Configuration configuration) {
    super.onConfigurationChanged(configuration);
    followSystem();
}

@Override
public void onWindowFocusChanged(boolean focused) {
    super.onWindowFocusChanged(focused);
    if (focused) followSystem();
}

private void followSystem() {
    setRequestedOrientation(
            isPhone() ? ActivityInfo.SCREEN_ORIENTATION_PORTRAIT : ActivityInfo.SCREEN_ORIENTATION_UNSPECIFIED);
    Edges.hideBars(getWindow());

    Configuration now = getResources().getConfiguration();
    float density = getResources().getDisplayMetrics().density;
    float animation = Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
    Host.setPreferences(density, now.getLocales().get(0).toLanguageTag(), now.fontScale, animation == 0);
}

/** Goes by the whole screen: the window of a tablet in split screen, or of one just unfolded, is a phone's size. */
private boolean isPhone() {
    if (Build.VERSION.SDK_INT < 30) {
        return getApplication().getResources().getConfiguration().smallestScreenWidthDp < SMALLEST_TABLET_DP;
    }
    Rect screen = getWindowManager().getMaximumWindowMetrics().getBounds();
    return Math.min(screen.width(), screen.height()) / getResources().getDisplayMetrics().density < SMALLEST_TABLET_DP;
}

/** The game's one link to Android, for as long as the process lives. Rust calls the public methods, on its thread. */
private static final class Host implements SurfaceHolder.Callback {
    private final Context context;
    private final ClipboardManager clipboard;
    private final Haptics haptics;
    private boolean started;
    private SurfaceHolder shown;
    volatile WeakReference<Activity> activity;

    static native void start(String filesDir, int width, int height);
    static native void setPaused(boolean paused);
    static native void holdFrames();
    static native void expectResize();
    static native void setPreferences(float density, String locale, float fontScale, boolean reducedMotion);
    static native void setInsets(int top, int right, int bottom, int left);
    static native void touch(int action, int finger, float x, float y);
    static native void wheel(float notches, float x, float y);
    static native void back();

    Host(Context context) {
        this.context = context;
        // Android 8 can make this only on a thread with a looper.
        clipboard = context.getSystemService(ClipboardManager.class);
        haptics = new Haptics(context);
    }

    /** Waits for `surfaceChanged`, which always follows: the engine spins a core until it has a surface and a size. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        holdFrames();
        if (!started) start(context.getFilesDir().getPath(), width, height);
        started = true;
        if (holder != shown) quad_native.QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
        shown = holder;
        expectResize();
        quad_native.QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        // A finished Activity may lose its surface after the next one has got its own.
        if (holder != shown) return;
        holdFrames();
        shown = null;
        quad_native.QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
    }

    public void vibrate(int kind, float strength) {
        haptics.play(kind, strength);
    }

    public void copy(String text) {
        clipboard.setPrimaryClip(ClipData.newPlainText(null, text));
    }

    public String paste() {
        ClipData clip = clipboard.getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        return text == null ? "" : text.toString();
    }

    public void leave() {
        final Activity leaving = activity.get();
        if (leaving == null) return;
        leaving.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                leaving.moveTaskToBack(true);
            }
        });
    }
}

private static final class Haptics {
    // By kind: tick, pop, thud.
    private static final int[] MILLISECONDS = {8, 16, 40};
    private static final int[] PRIMITIVES = {
        VibrationEffect.Composition.PRIMITIVE_TICK,
        VibrationEffect.Composition.PRIMITIVE_CLICK,
        VibrationEffect.Composition.PRIMITIVE_THUD,
    };

    private final ContentResolver settings;
    private final Vibrator vibrator;
    private final boolean[] hasPrimitive = new boolean[PRIMITIVES.length];
    private final boolean hasAmplitude;

    Haptics(Context context) {
        settings = context.getContentResolver();
        vibrator = context.getSystemService(Vibrator.class);
        for (int kind = 0; kind < PRIMITIVES.length; kind++) {
            hasPrimitive[kind] = Build.VERSION.SDK_INT >= 31 && vibrator.areAllPrimitivesSupported(PRIMITIVES[kind]);
        }
        hasAmplitude = vibrator.hasAmplitudeControl();
    }

    /** From Android 13 the system applies its touch feedback setting; before that each app has to read it. */
    @SuppressWarnings("deprecation")
    void play(int kind, float strength) {
        VibrationEffect effect = effect(kind, strength);
        if (Build.VERSION.SDK_INT >= 33) {
            vibrator.vibrate(effect, VibrationAttributes.createForUsage(VibrationAttributes.USAGE_TOUCH));
        } else if (Settings.System.getInt(settings, Settings.System.HAPTIC_FEEDBACK_ENABLED, 1) != 0) {
            vibrator.vibrate(effect);
        }
    }

    private VibrationEffect effect(int kind, float strength) {
        if (hasPrimitive[kind]) {
            return VibrationEffect.startComposition().addPrimitive(PRIMITIVES[kind], strength).compose();
        }
        if (hasAmplitude) return VibrationEffect.createOneShot(MILLISECONDS[kind], 1 + Math.round(254 * strength));
        // A motor that is only on or off feels stronger when it runs for longer.
        long milliseconds = Math.round(MILLISECONDS[kind] * (1 + strength));
        return VibrationEffect.createOneShot(milliseconds, VibrationEffect.DEFAULT_AMPLITUDE);
    }
}

/** Takes input in place of miniquad, which drops batched touch samples and swallows the volume keys. */
private static final class Controls implements View.OnTouchListener, View.OnGenericMotionListener, View.OnKeyListener {
    @Override
    public boolean onTouch(View view, MotionEvent event) {
        int action = event.getActionMasked();
        switch (action) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                send(MotionEvent.ACTION_DOWN, event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                boolean palm = (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0;
                send(palm ? MotionEvent.ACTION_CANCEL : MotionEvent.ACTION_UP, event, event.getActionIndex());
                break;
            case MotionEvent.ACTION_MOVE:
            case MotionEvent.ACTION_CANCEL:
                sendHistory(event);
                for (int pointer = 0; pointer < event.getPointerCount(); pointer++) send(action, event, pointer);
                break;
            default:
                break;
        }
        return true;
    }

    private static void send(int action, MotionEvent event, int pointer) {
        Host.touch(action, event.getPointerId(pointer), event.getX(pointer), event.getY(pointer));
    }

    private static void sendHistory(MotionEvent event) {
        for (int sample = 0; sample < event.getHistorySize(); sample++) {
            for (int pointer = 0; pointer < event.getPointerCount(); pointer++) {
                float x = event.getHistoricalX(pointer, sample);
                float y = event.getHistoricalY(pointer, sample);
                Host.touch(MotionEvent.ACTION_MOVE, event.getPointerId(pointer), x, y);
            }
        }
    }

    @Override
    public boolean onGenericMotion(View view, MotionEvent event) {
        if (event.getActionMasked() != MotionEvent.ACTION_SCROLL) return false;
        Host.wheel(event.getAxisValue(MotionEvent.AXIS_VSCROLL), event.getX(), event.getY());
        return true;
    }

    @Override
    public boolean onKey(View view, int key, KeyEvent event) {
        if (key != KeyEvent.KEYCODE_BACK && key != KeyEvent.KEYCODE_ESCAPE) return false;
        if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled()) Host.back();
        return true;
    }
}

/** A class of its own, so that Android 12 and older never load the interface. */
private static final class BackGesture implements OnBackInvokedCallback {
    static void register(Activity activity) {
        activity.getOnBackInvokedDispatcher()
                .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, new BackGesture());
    }

    @Override
    public void onBackInvoked() {
        Host.back();
    }
}

/** Runs the picture from edge to edge, where miniquad would pad it in black, and keeps those edges for scratching. */
@SuppressWarnings("deprecation") // What Android 10 and older have.
private static final class Edges implements View.OnApplyWindowInsetsListener, View.OnLayoutChangeListener {
    /** Android keeps its Back gesture out of only 200 dp of each edge, unless the bars are hidden in this way. */
    static void hideBars(Window window) {
        if (Build.VERSION.SDK_INT >= 30) {
            window.setDecorFitsSystemWindows(false);
            WindowInsetsController bars = window.getInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            window.getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }

    @Override
    public void onLayoutChange(View view, int left, int top, int right, int bottom, int l, int t, int r, int b) {
        if (Build.VERSION.SDK_INT < 29) return;
        view.setSystemGestureExclusionRects(Collections.singletonList(new Rect(0, 0, right - left, bottom - top)));
    }

    @Override
    public WindowInsets onApplyWindowInsets(View view, WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets taken = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            Host.setInsets(taken.top, taken.right, taken.bottom, taken.left);
            return insets;
        }
        DisplayCutout cutout = Build.VERSION.SDK_INT >= 28 ? insets.getDisplayCutout() : null;
        Host.setInsets(
                Math.max(insets.getSystemWindowInsetTop(), cutout == null ? 0 : cutout.getSafeInsetTop()),
                Math.max(insets.getSystemWindowInsetRight(), cutout == null ? 0 : cutout.getSafeInsetRight()),
                Math.max(insets.getSystemWindowInsetBottom(), cutout == null ? 0 : cutout.getSafeInsetBottom()),
                Math.max(insets.getSystemWindowInsetLeft(), cutout == null ? 0 : cutout.getSafeInsetLeft()));
        return insets;
    }
}
//% END
