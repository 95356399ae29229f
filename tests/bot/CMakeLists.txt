# The tests of the bot's parts are one program, since each program costs build time.
epicycle_test(bot FOLDERS duel gun learning melee movement radar shield team textbook tracking waves
  LIBRARIES epicycle_bot)
epicycle_test(battles LIBRARIES epicycle_bot epicycle_config epicycle_simulator epicycle_sparring)
epicycle_test(config LIBRARIES epicycle_config)
epicycle_test(main LIBRARIES epicycle_identity epicycle_test_support)
