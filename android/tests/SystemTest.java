package play;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.pm.ActivityInfo;
import android.graphics.Insets;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Build;
import android.provider.Settings;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsets.Type;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import java.util.List;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

public class SystemTest extends GameTest {
    @Test
    public void thePictureRunsEdgeToEdgeAndControlsKeepClear() throws Exception {
        Rect window = phone.launch().bounds();
        WindowInsets insets = Build.VERSION.SDK_INT >= 30
                ? new WindowInsets.Builder().setInsets(Type.displayCutout(), Insets.of(12, 40, 0, 0))
                        .setInsets(Type.navigationBars(), Insets.of(0, 0, 4, 24)).build()
                : ReflectionHelpers.callConstructor(
                        WindowInsets.class, ClassParameter.from(Rect.class, new Rect(12, 40, 4, 24)));
        ((View) phone.view().getParent()).dispatchApplyWindowInsets(insets);
        assertShowsAsDesktop("insets 40 4 24 12");

        Rect covered = new Rect();
        phone.view().getGlobalVisibleRect(covered);
        assertEquals(window, covered);
    }

    @Test
    @SuppressWarnings("deprecation")
    public void theEdgesAreKeptFromTheBackGesture() throws Exception {
        Rect bounds = phone.launch().bounds();
        var window = phone.activity().getWindow();
        if (Build.VERSION.SDK_INT >= 30) {
            assertEquals(List.of(bounds), phone.view().getSystemGestureExclusionRects());
            WindowInsetsController bars = window.getInsetsController();
            assertEquals(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE, bars.getSystemBarsBehavior());
            assertEquals(0, bars.getRequestedVisibleTypes() & Type.navigationBars());
            assertEquals(WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES,
                    window.getAttributes().layoutInDisplayCutoutMode);
        } else {
            int sticky = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION;
            assertEquals(sticky, window.getDecorView().getSystemUiVisibility() & sticky);
        }
    }

    @Test
    public void densityLanguageAndFontScaleFollowTheSystem() throws Exception {
        RuntimeEnvironment.setQualifiers("+hdpi");
        phone.launch();
        assertShowsAsDesktop();
        phone.recreate(() -> RuntimeEnvironment.setQualifiers("+b+zh+Hans+CN"));
        assertShowsAsDesktop();

        // The game's own setting for large text is the largest scale that it follows.
        phone.recreate(() -> RuntimeEnvironment.setFontScale(2));
        assertShowsAsDesktop("back", "tap settings", "tap large-text", "back", "tap table");
    }

    @Test
    public void removingAnimationsStillsTheHint() throws Exception {
        Settings.Global.putFloat(phone.app.getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 0);
        phone.launch();
        // The hint moves for 4 s, in steps of 0.1 s at most.
        assertTrue(Bionic.frames() + " frames were drawn", Bionic.frames() < 40);
    }

    @Test
    public void backGoesUpAndThenLeavesWhileVolumeKeysPass() throws Exception {
        phone.launch();
        assertFalse(phone.press(KeyEvent.KEYCODE_VOLUME_UP) || phone.press(KeyEvent.KEYCODE_VOLUME_DOWN));
        assertEquals(AudioManager.STREAM_MUSIC, phone.activity().getVolumeControlStream());

        phone.pressBack();
        assertShowsAsDesktop("back");
        assertFalse(shadowOf(phone.activity()).isTaskMovedToBack());
        phone.pressBack();
        Phone.await("the game to leave", () -> shadowOf(phone.activity()).isTaskMovedToBack());
        assertFalse(phone.activity().isFinishing());
    }

    @Test
    public void phonesAreLockedToPortraitAndTabletsAreNot() throws Exception {
        phone.create();
        assertEquals(ActivityInfo.SCREEN_ORIENTATION_PORTRAIT, phone.activity().getRequestedOrientation());
        phone.recreate(() -> RuntimeEnvironment.setQualifiers("sw600dp-w600dp-h960dp"));
        assertEquals(ActivityInfo.SCREEN_ORIENTATION_UNSPECIFIED, phone.activity().getRequestedOrientation());
    }

    @Test
    public void aSaveTravelsThroughTheClipboard() throws Exception {
        RuntimeEnvironment.setQualifiers("+h1000dp");
        var clipboard = phone.app.getSystemService(ClipboardManager.class);
        phone.launch();
        Desktop settings = Desktop.open("back", "tap settings");
        phone.pressBack();
        tap(Desktop.open("back").widget("settings"));

        // Neither an empty clipboard nor an emoji is a save, and neither does harm.
        tap(settings.widget("import"));
        clipboard.setPrimaryClip(ClipData.newPlainText("", "🍀"));
        tap(settings.widget("import"));
        assertShowsAsDesktop("back", "tap settings");

        tap(settings.widget("export"));
        phone.pressBack();
        tap(Desktop.open("back").widget("table"));
        tap(Desktop.open().widget("reveal-all"));
        assertTrue(Desktop.open().ticket().getBoolean("revealed"));
        phone.pressBack();
        tap(Desktop.open("back").widget("settings"));
        tap(settings.widget("import"));
        tap(Desktop.open("back", "tap settings", "tap export", "tap import").widget("confirm-import"));
        assertFalse(Desktop.open().ticket().getBoolean("revealed"));
    }

    private void tap(Rect widget) throws Exception {
        phone.settle();
        fingers.tap(widget);
        phone.settle();
    }
}
