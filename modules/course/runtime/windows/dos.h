// First courses include this header of Windows out of habit, and use nothing in it.
#pragma once
